"""Plays games in the real turtle and pygame, with real keys, on the X display that this was given.

It reads a list of jobs, each a file, the names of its snakes' lists and the keys for each move. For each it
prints the snakes after every move. The clock runs ten times too fast, and a key always comes before its move.
"""

import json
import multiprocessing
import os
import sys
import time
import tkinter.simpledialog
import turtle
import types
import wave
from pathlib import Path

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0",
                  SDL_MOUSE_FOCUS_CLICKTHROUGH="1")

import pygame  # noqa: E402
from Xlib import XK, X  # noqa: E402
from Xlib.display import Display  # noqa: E402
from Xlib.ext.xtest import fake_input  # noqa: E402

HASTE = 10
real_sleep, real_clock, real_get = time.sleep, time.perf_counter, pygame.event.get


class Player:
    def __init__(self, job):
        self.job = job
        self.game = {"__name__": "__main__"}
        self.display = Display()
        self.window = None
        self.moves = []
        self.last = None
        self.come = []
        self.looks = 0
        self.starts = list(job["starts"])

    def snakes(self):
        return " ".join(str(number) for name in self.job["lists"] for number in self.game.get(name, []))

    def focus(self):
        while not self.window:
            self.window = next((window for window in self.display.screen().root.query_tree().children
                                if window.get_attributes().map_state == X.IsViewable), None)
        self.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        self.display.sync()
        while "pygame" in self.game and not pygame.key.get_focused():
            pygame.event.pump()

    def press(self, key):
        if key == "click":
            place = self.window.get_geometry()
            fake_input(self.display, X.MotionNotify, x=place.x + place.width // 2,
                       y=place.y + place.height // 2)
            events = [(X.ButtonPress, 1), (X.ButtonRelease, 1)]
        else:
            code = self.display.keysym_to_keycode(XK.string_to_keysym(key))
            events = [(X.KeyPress, code), (X.KeyRelease, code)]
        for event in events:
            fake_input(self.display, *event)
        self.display.sync()
        # Tk asks the server for its events at every update. SDL takes only those that have come.
        come = []
        while "pygame" in self.game and not any(event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP)
                                                for event in come):
            come += real_get()
        self.come += come

    def look(self):
        """Whenever the game is about to read its keys."""
        self.looks += 1
        if self.looks == 1:
            self.last = self.snakes()
            return
        if not self.window:
            self.focus()
        if self.starts and self.looks % 3 == 0 and (self.starts[0] != "space" or self.snakes()):
            self.press(self.starts.pop(0))
        now = self.snakes()
        if self.last and now != self.last:
            self.moves.append(now)
            if len(self.moves) > len(self.job["keys"]):
                raise SystemExit
            for key in self.job["keys"][len(self.moves) - 1]:
                self.press(key)
        self.last = now

    def get(self):
        self.look()
        come, self.come = self.come, []
        return come + real_get()


def play_job(job):
    player = Player(job)
    update, ontimer = turtle.TurtleScreen.update, turtle.TurtleScreen.ontimer
    turtle.TurtleScreen.update = lambda screen: ("writer" in player.game and player.look(), update(screen))
    turtle.TurtleScreen.ontimer = lambda screen, function, ms: ontimer(screen, function, ms // HASTE)
    pygame.event.get = player.get
    time.sleep, time.perf_counter = lambda seconds: real_sleep(seconds / HASTE), lambda: real_clock() * HASTE
    tkinter.simpledialog.askstring = lambda *words, **others: "1"
    sys.modules["winsound"] = types.SimpleNamespace(Beep=print, PlaySound=print, SND_ASYNC=1)
    player.game["input"] = lambda question: "1"
    sys.stdout = open(os.devnull, "w")
    try:
        exec(compile(Path(job["file"]).read_bytes(), job["file"], "exec"), player.game)
    except SystemExit:
        pass
    return player.moves


jobs = json.load(sys.stdin)
os.chdir(Path(jobs[0]["file"]).parent)
pygame.image.save(pygame.Surface((8, 8)), "logo.png")
with wave.open("crunch.wav", "wb") as sound:
    sound.setparams((1, 2, 8000, 0, "NONE", ""))
    sound.writeframes(bytes(800))
# A process for each game, and one at a time: there is one keyboard.
with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
    print(json.dumps([pool.apply_async(play_job, [job]).get(60) for job in jobs]))
