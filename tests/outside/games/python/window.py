"""window.py GAME.py: starts the game on the X display that this was given, and plays it with real keys.

The game's title shows its screen. Level 1 has an apple straight ahead; level 2 has a wall above.
"""

import re
import subprocess
import sys
import time


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout


def visible_window(title):
    # xdotool's own search cannot read the titles that SDL sets.
    found = re.search(f'(0x\\w+) "{title}', run("xwininfo", "-root", "-tree"))
    return found[1] if found and "IsViewable" in run("xwininfo", "-id", found[1]) else None


def window_titled(title):
    give_up = time.monotonic() + 30
    while not (found := visible_window(title)):
        assert game.poll() is None, "the game ended"
        assert time.monotonic() < give_up, f"no window is titled {title}"
        time.sleep(0.03)
    return found


with subprocess.Popen([sys.executable, sys.argv[1]], stderr=subprocess.PIPE, text=True) as game:
    try:
        window = window_titled("Window test")
        run("xdotool", "windowfocus", "--sync", window)
        run("xdotool", "mousemove", "--window", window, "200", "200")
        for key, title in [("space", "Ready"), ("p", "Paused"), ("p", "Ready"), ("Right", "Level 2"),
                           ("Up", "Ready"), ("w", "Hit a wall")]:
            run("xdotool", "key", key)
            window_titled(title)
    finally:
        game.terminate()
        errors = game.stderr.read()
        print(errors, file=sys.stderr)
assert "Traceback" not in errors
