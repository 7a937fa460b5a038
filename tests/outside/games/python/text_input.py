"""text_input.py GAME.py: types one letter into a pygame game, and counts the events that it gives.

An input method gets the keys only while SDL's text input is on, and a letter then gives a text event too.
"""

import os
import runpy
import sys

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy")

import pygame  # noqa: E402

from desktop import run  # noqa: E402

real_get = pygame.event.get


def type_and_count():
    run("xdotool", "windowfocus", "--sync", str(pygame.display.get_wm_info()["window"]))
    while not pygame.key.get_focused():
        real_get()
    run("xdotool", "key", "x")
    kinds = []
    while pygame.KEYUP not in kinds:
        kinds.append(pygame.event.wait().type)
    print(f"keys {kinds.count(pygame.KEYDOWN)}, texts {kinds.count(pygame.TEXTINPUT)}")
    raise SystemExit


pygame.event.get = type_and_count
runpy.run_path(sys.argv[1], run_name="__main__")
