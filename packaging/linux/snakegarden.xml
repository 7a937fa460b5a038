<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-snakepack">
    <comment>Snake Garden pack</comment>
    <sub-class-of type="application/json"/>
    <icon name="snakegarden"/>
    <glob pattern="*.snakepack"/>
  </mime-type>
</mime-info>
