"""sounds.py GAME.py MIXER KEYS: runs a pygame game's own loop, and prints each key with the sounds it brings.

MIXER is "dummy", "no-device" or "no-module". A key is named as after KSCAN_, or is "button" for a click on
the sound's button, or "tick" for the wait until the next one.
"""

import base64
import io
import os
import runpy
import sys

path, mixer, keys = sys.argv[1], sys.argv[2], sys.argv[3].split()
os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER=mixer)
if mixer == "no-module":
    sys.modules["pygame.mixer"] = None

import pygame  # noqa: E402

game = runpy.run_path(path)
said = []
now = 0

if mixer == "dummy":
    names = {base64.b64decode("".join(lines)): name for name, lines in game["SOUNDS"].items()}

    class NotedSound(pygame.mixer.Sound):
        def __init__(self, file: io.BytesIO):
            self.name = names[file.getvalue()]
            super().__init__(file)

        def play(self):
            assert self.get_length() > 0.05
            said[-1] += ":" + self.name
            super().play()

    pygame.mixer.Sound = NotedSound


def clock():
    global now
    if keys[:1] == ["tick"]:
        now += game["LEVELS"][0]["rules"]["gap_ms"]
    return now


def events():
    if not keys:
        return [pygame.event.Event(pygame.QUIT)]
    key = keys.pop(0)
    said.append(key)
    if key == "button":
        middle = pygame.Rect(game["SOUND_BUTTON"]).center
        return [pygame.event.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=middle)]
    if key == "tick":
        return []
    return [pygame.event.Event(pygame.KEYDOWN, scancode=getattr(pygame, "KSCAN_" + key), key=0)]


pygame.event.get, pygame.time.get_ticks = events, clock
runpy.run_path(path, run_name="__main__")
print(*said)
