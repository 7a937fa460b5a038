"""Holds the stand-ins against the real turtle and pygame, name by name, and tries the last guards alone."""

import inspect
import json
import os
import random
import subprocess
import sys
import tempfile
import turtle
import unittest
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
RUNNER = Path(__file__).resolve().parents[3] / "resources" / "marking"
sys.path.append(str(RUNNER))

import pygame  # noqa: E402
import pygame.colordict  # noqa: E402

import machine  # noqa: E402
import pygame_library  # noqa: E402
from world import Leave, world  # noqa: E402

ours = machine.LIBRARIES["pygame"]
our_turtle = machine.LIBRARIES["turtle"]
pygame.font.init()


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def pairs():
    """Each stand-in with the real thing."""
    ours.init()
    yield from [(machine.LIBRARIES[name], sys.modules[name]) for name in machine.LIBRARIES
                if name in sys.modules and name != "pygame.mixer"]
    yield from [(our_turtle.Turtle(), turtle.Turtle), (our_turtle.Screen(), turtle._Screen),
                (ours.Rect(0, 0, 1, 1), pygame.Rect), (ours.Surface((1, 1)), pygame.Surface),
                (ours.Vector2(), pygame.Vector2), (ours.font.Font(), pygame.font.Font),
                (ours.time.Clock(), pygame.time.Clock()), (ours.Color(0, 0, 0), pygame.Color)]


class StandInsTest(unittest.TestCase):
    def test_no_real_name_is_called_a_slip(self):
        blamed = []
        for stand_in, real in pairs():
            for name in public(real):
                try:
                    getattr(stand_in, name)
                except Leave:
                    world.is_leaving = False
                except AttributeError:
                    blamed.append(f"{getattr(real, '__name__', 'Clock')}.{name}")
        self.assertFalse(blamed, " ".join(blamed))

    def test_a_slip_is_an_error(self):
        for stand_in, name in [(our_turtle.Turtle(), "fowrard"), (ours, "dispaly"), (ours.draw, "cirlce")]:
            self.assertRaises(AttributeError, getattr, stand_in, name)

    def test_turtles_calls_take_the_real_arguments(self):
        for stand_in, real in [(our_turtle.Turtle, turtle.Turtle),
                               (type(our_turtle.Screen()), turtle._Screen)]:
            for name in set(public(stand_in)) & set(public(real)):
                wanted = inspect.signature(getattr(real, name)).parameters
                named = {key: 0 for key, value in wanted.items() if value.kind == value.POSITIONAL_OR_KEYWORD}
                with self.subTest(name):
                    inspect.signature(getattr(stand_in, name)).bind(**named)

    def test_keys_and_events_have_the_real_numbers(self):
        placeholders = pygame_library.OTHER_NAMES.split()
        for name in public(machine.LIBRARIES["pygame.locals"]):
            if name[:2] in ("K_", "KS", "KE", "QU", "MO") and name not in placeholders:
                self.assertEqual((name, getattr(ours, name)), (name, getattr(pygame, name)))

    def test_rects_agree_with_the_real_ones(self):
        dice = random.Random(1)
        places = "x top right bottom centerx centery width h center midtop bottomright topleft size".split()
        for _ in range(2000):
            one, other = ([dice.randint(-9, 9), dice.randint(-9, 9), dice.randint(1, 9), dice.randint(1, 9)]
                          for _ in range(2))
            place, by = dice.choice(places), (dice.randint(0, 9), dice.randint(0, 9))

            def outcome(library):
                rect = library.Rect(one)
                answers = [tuple(rect.move(by)), tuple(rect.inflate(*by)), tuple(rect.clip(other)),
                           bool(rect.colliderect(other)), bool(rect.collidepoint(by)),
                           bool(rect.contains(other))]
                setattr(rect, place, getattr(library.Rect(other), place))
                return answers, tuple(rect)

            self.assertEqual(outcome(ours), outcome(pygame))

    def test_every_real_colour_is_known(self):
        with tempfile.TemporaryDirectory() as folder:
            game = Path(folder, "colours.py")
            game.write_text(f"import turtle\nfor name in {list(pygame.colordict.THECOLORS)}:\n"
                            "    turtle.bgcolor(name)\nturtle.bgcolor('gren')\n")
            run = subprocess.run([os.environ["GARDEN_CLI"], "mark", game, "--json", "--run-python",
                                  "--python", sys.executable], capture_output=True)
        self.assertIn("bad color string: gren”", json.loads(run.stdout)["games"][0]["hint"])

    def test_the_audit_hook_refuses_what_the_list_would_miss(self):
        with tempfile.TemporaryDirectory() as folder:
            victim = Path(folder, "victim")
            victim.write_text("kept")
            for deed in ["open(victim, 'w')", "open(victim)", "os.remove(victim)",
                         "os.rename(victim, victim + '2')",
                         "os.system('echo > ' + victim)", "subprocess.run(['rm', victim])", "os.fork()",
                         "socket.socket()", "import sqlite3", "ctypes.CDLL(None)", "os.listdir(victim)"]:
                script = (f"import ctypes, os, socket, subprocess, guards, world\nvictim = {str(victim)!r}\n"
                          f"guards.refuse_the_outside()\ntry:\n    {deed}\n"
                          "except world.Leave:\n    print('refused')")
                run = subprocess.run([sys.executable, "-B", "-c", script], cwd=RUNNER, capture_output=True,
                                     text=True)
                self.assertEqual((deed, run.stdout + run.stderr), (deed, "refused\n"))
            self.assertEqual([path.read_text() for path in Path(folder).iterdir()], ["kept"])

    def test_a_python_that_is_left_alone_ends_itself(self):
        script = "import guards\nguards.limit_time(0.1)\nprint(9 ** 9 ** 9)"
        run = subprocess.run([sys.executable, "-B", "-c", script], cwd=RUNNER, capture_output=True, text=True)
        self.assertIn("Timeout", run.stderr)
