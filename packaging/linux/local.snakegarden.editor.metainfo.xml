<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.snakegarden.editor</id>
  <name>Snake Garden</name>
  <summary>Make Snake levels for your class</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Snake Garden is a level editor for teachers whose classes code Snake in Scratch or Python. It proves
      that a level can be won while you paint it, and exports a game that plays as it did in the editor.
    </p>
  </description>
  <launchable type="desktop-id">local.snakegarden.editor.desktop</launchable>
  <provides>
    <binary>snakegarden</binary>
    <binary>snakegarden-cli</binary>
    <mediatype>application/x-snakepack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
