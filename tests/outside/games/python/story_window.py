"""story_window.py GAME.py: starts the game on the X display that this was given, and reads its stories.

Each story has three pages. The game's title shows its screen. Its one level is a puzzle that Right solves.
"""

import subprocess
import sys

from desktop import focus, run, visible_window, wait_for

BACK, FORWARD = ("780", "486"), ("965", "486")


def play(game):
    def keys(*names, then):
        run("xdotool", "key", *names)
        wait_for(game, lambda: visible_window(then), f"no window is titled {then} after {names}")

    def click(place):
        run("xdotool", "mousemove", "--window", window, *place, "click", "1")

    window = focus(game, "Story test")
    # Had the game started, Up would crash the snake.
    click(FORWARD)
    run("xdotool", "key", "Up", "space", "Up")
    click(BACK)
    keys("Up", "Left", "Right", "space", "Up", "space", "Right", then="Solved")
    keys("Return", then="You won")
    keys("space", "Up", "space", "Up", "space", then="Story test")
    keys("space", "Up", "space", "Up", "space", "Right", then="Solved")


with subprocess.Popen([sys.executable, sys.argv[1]], stderr=subprocess.PIPE, text=True) as process:
    try:
        play(process)
    finally:
        process.kill()
        errors = process.stderr.read()
        print(errors, file=sys.stderr)
assert "Traceback" not in errors
