"""look.py GAME.py: starts the game on the X display that this was given. Prints whether a kerb shows on the
screen, and the words that count the food."""

import runpy
import subprocess
import sys
import time

from Xlib import X
from Xlib.display import Display

game = runpy.run_path(sys.argv[1])
screen = Display().screen()


def shown_colours():
    pixels = screen.root.get_image(0, 0, screen.width_in_pixels, screen.height_in_pixels, X.ZPixmap, 0xFFFFFF)
    return {name for name, code in game["COLOURS"].items()
            if (bytes.fromhex(code[1:])[::-1] + b"\0") * 3 in pixels.data}


with subprocess.Popen([sys.executable, sys.argv[1]], stdout=subprocess.DEVNULL) as process:
    try:
        give_up = time.monotonic() + 30
        while "body" not in shown_colours():
            assert time.monotonic() < give_up, "no snake is drawn"
            time.sleep(0.05)
        edges = "kerb" if "kerb" in shown_colours() else "open"
    finally:
        process.kill()
play = game["Play"]()
print(edges, play.status().split()[0], play.eaten(), sep="|")
