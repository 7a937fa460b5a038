"""Plays the kit's Python steps on the X display that this was given. step_play.h describes input and output.

The window, its pixels, the keys and the mouse are real. The clock is pretend: the player gets its turn
whenever the program sleeps. Each game ends as a pupil ends it, with a click on the window's cross.
"""

import json
import multiprocessing
import os
import random
import sys
import time
import turtle
from pathlib import Path

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy", SDL_FRAMEBUFFER_ACCELERATION="0",
                  SDL_MOUSE_FOCUS_CLICKTHROUGH="1")

import pygame  # noqa: E402
from Xlib import XK, X  # noqa: E402
from Xlib.display import Display  # noqa: E402
from Xlib.ext.xtest import fake_input  # noqa: E402
from Xlib.protocol.event import ClientMessage  # noqa: E402

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", " ": "space", "p": "p",
        "w": "w", "a": "a", "s": "s", "d": "d", "^": "Caps_Lock"}
LETTERS = {"#c5e796": ".", "#b6de83": ",", "darkgreen": "#", "wheat": ":", "darkviolet": "O",
           "royalblue": "s", "navy": "H", "red": "A", "darkorange": "t", "saddlebrown": "J"}
real_sleep = time.sleep


def wait_until(condition):
    give_up = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < give_up, f"the wait at line {condition.__code__.co_firstlineno} never ends"
        real_sleep(0.002)
    return found


class Player:
    def __init__(self, job):
        self.job = job
        self.game = {"__name__": "__main__"}
        self.display = Display()
        self.now = 0
        self.dice = job["seed"]
        self.ticks, self.looks = [], []
        self.steps = self.drawn = 0
        self.words = ""
        self.has_closed = False
        self.turns = self.take_turns()

    def randint(self, lowest, highest):
        """The engine's own rolls: a column, and then the row that goes with it."""
        if (lowest, highest) == (1, 12):
            return self.dice % 192 // 16 + 1
        assert (lowest, highest) == (1, 16)
        self.dice = self.dice * 48271 % 2147483647
        return self.dice % 16 + 1

    def sleep(self, seconds):
        if self.steps > len(self.ticks):
            self.ticks.append({**self.state(), "drawn": self.drawn})
        self.drawn = 0
        next(self.turns)
        self.now += seconds

    def watch(self, name, notice):
        function = self.game.get(name)
        self.game[name] = lambda *arguments: (notice(), function(*arguments))[1]

    def state(self):
        game = self.game
        return {"ms": round(self.now * 1000),
                "snake": " ".join(f"{x},{y}" for x, y in zip(game["xs"], game["ys"])),
                "snake2": " ".join(f"{x},{y}" for x, y in zip(game.get("xs2", []), game.get("ys2", []))),
                "score2": game.get("score2"),
                "apple": f"{game['apple_x']},{game['apple_y']}", "score": game["score"],
                "level": game.get("level_no", 1), "gapMs": round(game.get("gap", 0) * 1000),
                "said": self.shown_words()}

    def shown_words(self):
        if "pygame" in self.game:
            return self.words
        return "".join(turtle.getcanvas().itemcget(item, "text") for item in turtle.getcanvas().find_all()
                       if turtle.getcanvas().type(item) == "text")

    def render(self, words, *style):
        """Stands in for pygame's font."""
        self.words = words
        return self.font.render(words, *style)

    def find_window(self):
        self.window = wait_until(lambda: next(
            (window for window in self.display.screen().root.query_tree().children
             if window.get_attributes().map_state == X.IsViewable), None))
        self.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        self.display.sync()
        if "pygame" in self.game:
            wait_until(lambda: pygame.event.pump() or pygame.key.get_focused())
            self.corner = (self.window.get_geometry().x, self.window.get_geometry().y)
            self.font, self.game["font"] = self.game["font"], self
        else:
            turtle.update()
            canvas = turtle.getcanvas()._canvas
            self.corner = (canvas.winfo_rootx() - int(canvas.canvasx(0)) - 240,
                           canvas.winfo_rooty() - int(canvas.canvasy(0)) - 180)

    def send(self, events, last_in_pygame):
        """Tk asks the server for its events at every update. SDL takes only those that have come."""
        for kind, detail in events:
            fake_input(self.display, kind, detail)
        self.display.sync()
        if "pygame" in self.game and events:
            come = []
            wait_until(lambda: come.extend(pygame.event.get())
                       or 2 * sum(event.type == last_in_pygame for event in come) == len(events))
            self.hand_over(come)

    def hand_over(self, events):
        get = pygame.event.get

        def once():
            pygame.event.get = get
            return events
        pygame.event.get = once

    def take_turns(self):
        self.find_window()
        self.watch("step", lambda: setattr(self, "steps", self.steps + 1))
        self.watch("go_to_cell", lambda: setattr(self, "drawn", self.drawn + 1))
        self.watch("set_up", lambda: setattr(self, "dice", self.job["seed"]))
        for name, argument in self.job["actions"]:
            yield from getattr(self, name)(argument) or ()
        self.has_closed = True
        self.window.send_event(ClientMessage(
            window=self.window, client_type=self.display.intern_atom("WM_PROTOCOLS"),
            data=(32, [self.display.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0])))
        self.display.sync()
        for _ in range(1000):
            yield real_sleep(0.01)
        raise AssertionError("the window stays open")

    def type_keys(self, keys):
        codes = [self.display.keysym_to_keycode(XK.string_to_keysym(KEYS[key])) for key in keys]
        self.send([(kind, code) for code in codes for kind in (X.KeyPress, X.KeyRelease)], pygame.KEYUP)

    # The actions.

    def run(self, ms):
        end = self.now + ms / 1000
        while self.now < end:
            yield

    def press(self, keys):
        yield self.type_keys(keys)

    def play(self, keys_of_ticks):
        for keys in keys_of_ticks:
            steps, end = self.steps, self.now + 2
            self.type_keys(keys)
            while self.steps == steps and self.now < end:
                yield

    def click(self, place):
        fake_input(self.display, X.MotionNotify, x=self.corner[0] + place[0], y=self.corner[1] + place[1])
        yield self.send([(X.ButtonPress, 1), (X.ButtonRelease, 1)], pygame.MOUSEBUTTONUP)

    def set(self, values):
        self.game.update({name.replace(" ", "_"): value for name, value in values.items()})

    def look(self, _):
        if "turtle" in self.game:
            turtle.getcanvas().update()
        pixels = self.display.screen().root.get_image(*self.corner, 480, 360, X.ZPixmap, 0xFFFFFF).data
        letters = {tuple(pygame.Color(name))[:3]: letter for name, letter in LETTERS.items()}
        picture = ""
        for y in range(15, 360, 30):
            for x in range(15, 480, 30):
                start = 4 * (480 * y + x)
                blue, green, red = pixels[start:start + 3]
                picture += letters.get((red, green, blue), "?")
            picture += "\n"
        self.looks.append({**self.state(), "picture": picture, "tickCount": len(self.ticks)})


def play_job(job):
    player = Player(job)
    time.sleep, time.perf_counter, random.randint = player.sleep, lambda: player.now, player.randint
    sys.stdout = sys.stderr
    try:
        exec(compile(Path(job["file"]).read_text(encoding="utf-8"), job["file"], "exec"), player.game)
    except SystemExit as ending:
        assert not ending.code
    assert player.has_closed, "the game ended by itself"
    return {"ticks": player.ticks, "looks": player.looks}


# A process for each game, and one at a time: there is one keyboard.
with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
    print(json.dumps(pool.map(play_job, json.load(sys.stdin), chunksize=1)))
