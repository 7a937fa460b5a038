"""board_pictures.py GAME.py MOVES: saves each level of a pygame game after those moves, as GAME.py.N.png.

Cells are as large as the sprites, so that the picture can be compared with the editor's.
"""

import os
import runpy
import sys

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame  # noqa: E402

game = runpy.run_path(sys.argv[1], {"pygame": pygame})["draw_board"].__globals__
size = game["ART"]["size"]
game["board_place"] = lambda columns, rows: (0, 0, size)
grounds = []
draw_ground = game["ground"]
game["ground"] = lambda *values: grounds.append(values) or draw_ground(*values)
pygame.display.init()
play = game.get("DuelPlay", game["Play"])()
for index in range(len(game["LEVELS"])):
    play.load(index)
    window = pygame.display.set_mode((size * play.game.width, size * play.game.height))
    for move in sys.argv[2]:
        play.game.turn(move)
        play.tick(0, 0)
        game["draw_board"](window, play)
    pygame.image.save(window, f"{sys.argv[1]}.{index}.png")
assert len(grounds) == len(game["LEVELS"]), "the ground is drawn once for each level"
