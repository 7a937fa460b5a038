"""window.py GAME.py: starts the game on the X display that this was given, and plays it with real keys.

It runs as in a classroom: beside pupils' files with the names of Python's own, on four keyboards, and in a
Python that goes on after the game, as IDLE's does. The game's title shows its screen. Level 1 has an apple
straight ahead; level 2 has a wall above.
"""

import subprocess
import sys
from pathlib import Path

from Xlib.display import Display
from Xlib.protocol.event import ClientMessage

from desktop import focus, run, visible_window, wait_for

GAME = Path(sys.argv[1])
AS_IN_IDLE = f"""
import sys
sys.path[0:0] = ["", {str(GAME.parent)!r}]
source = open({str(GAME)!r}, encoding="utf-8").read()
exec("__file__ = %r\\n" % {str(GAME)!r} + source, {{"__name__": "__main__"}})
input()
"""
PLACE_OF_W, PLACE_OF_P = "25", "33"


def play(game):
    window = focus(game, "Window test")
    for key, title in [("space", "Ready"), (PLACE_OF_P, "Paused"), (PLACE_OF_P, "Ready"),
                       ("Right", "Level 2"), ("Up", "Ready"), (PLACE_OF_W, "Hit a wall")]:
        run("xdotool", "key", key)
        wait_for(game, lambda: visible_window(title), f"no window is titled {title}")
    ask_to_close(int(window, 16))
    wait_for(game, lambda: not visible_window("Hit a wall"), "the window stays open")


def ask_to_close(number):
    """What a window manager sends for a click on the cross."""
    display = Display()
    window = display.create_resource_object("window", number)
    window.send_event(ClientMessage(window=window, client_type=display.intern_atom("WM_PROTOCOLS"),
                                    data=(32, [display.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])))
    display.sync()


for name in ("random", "textwrap", "typing", "tkinter"):
    (GAME.parent / f"{name}.py").write_text("raise SystemError('a pupil\\'s own file was run')")
for layout in ("us", "fr", "gr", "ua"):
    subprocess.run(["setxkbmap", layout], check=True)
    with subprocess.Popen([sys.executable, "-c", AS_IN_IDLE], cwd=GAME.parent, stdin=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True) as process:
        try:
            play(process)
        finally:
            process.kill()
            errors = process.stderr.read()
            print(layout, errors, file=sys.stderr)
    assert "Traceback" not in errors
