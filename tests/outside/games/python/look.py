"""look.py GAME.py [COLOUR]: starts the game on the X display that this was given, and waits for the snake and
that colour. Prints whether a kerb shows on the screen, and the words that count the food."""

import runpy
import subprocess
import sys
import time

from Xlib.display import Display

from desktop import COLOURS, shown_colours

game = runpy.run_path(sys.argv[1])
screen = Display().screen()
awaited = {code: code for code in [COLOURS["body"], *sys.argv[2:]]}

with subprocess.Popen([sys.executable, sys.argv[1]], stdout=subprocess.DEVNULL) as process:
    try:
        give_up = time.monotonic() + 30
        while shown_colours(screen, awaited) != set(awaited):
            assert time.monotonic() < give_up, f"{awaited} are not drawn"
            time.sleep(0.05)
        edges = "kerb" if "kerb" in shown_colours(screen, COLOURS) else "open"
    finally:
        process.kill()
play = game["Play"]()
print(edges, play.status().split()[0], play.eaten().rstrip("."), sep="|")
