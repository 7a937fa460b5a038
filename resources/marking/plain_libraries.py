"""The built-ins and the small modules that a game may use."""

from __future__ import annotations

import base64
import builtins
import collections
import io
import math
import string
import textwrap
import time
import unicodedata
from typing import Any, Callable, NoReturn

from snapshots import Fixed
from stand_in import Answer, Library, StandIn, as_real, ignore
from world import World, nothing, world

BUILT_INS = """abs all any ascii bin bool callable chr classmethod complex dict divmod enumerate filter float
format frozenset hex int isinstance issubclass iter len list map max min next object oct ord pow property
range repr reversed round set slice sorted staticmethod str sum super tuple type zip __build_class__"""
# Noon on the first day of 2030.
EPOCH = 1_893_499_200
# Turtle reads the keys whenever it draws, unless its tracer is off.
after_sleep: list[Callable[[], None]] = [nothing]


def picked(module: Any, names: str) -> dict[str, Any]:
    """A real module also holds the modules that it imports, so a game gets only some of its names."""
    return {name: getattr(module, name) for name in names.split()}


def zeros(names: str) -> dict[str, Any]:
    return dict.fromkeys(names.split(), 0)


def public(module: Any) -> str:
    return " ".join(name for name in dir(module) if not name.startswith("_"))


def sleep(seconds: float, *others: Any) -> None:
    if others:
        raise as_real(TypeError(f"time.sleep() takes exactly one argument ({1 + len(others)} given)"),
                      "decimal-comma")
    if isinstance(seconds, str):
        raise as_real(TypeError("'str' object cannot be interpreted as an integer"), "text-and-number")
    if seconds < 0:
        raise as_real(ValueError("sleep length must be non-negative"), "negative-sleep")
    world.rest(seconds * 1000, after_sleep[0])
    after_sleep[0]()


def seconds_since(start: float) -> Callable[[], float]:
    return lambda: start + world.clock() / 1000


def print_words(*values: Any, sep: str | None = None, **others: Any) -> None:
    """Only the last words are kept, so there is no limit to reach."""
    world.printed = (" " if sep is None else sep).join(map(str, values))[:200]


def ask(*values: Any, **named: Any) -> str:
    world.await_answer(World.acts_on_answer)
    return Answer("1")


def leave(code: Any = None) -> NoReturn:
    raise SystemExit


class BytesIO(StandIn, Fixed):
    """A picture or a sound that the game holds itself. It only tells one from another."""

    def __init__(self, data: bytes = b"") -> None:
        self._name = f"{len(data)} bytes, {hash(data)}"

    def __str__(self) -> str:
        return self._name


def remembering(function: Callable[..., Any]) -> Callable[..., Any]:
    """The answers are kept in the world, so that going back to a moment forgets the later ones."""
    def answer(*values: Any, **named: Any) -> Any:
        key = (function, values, *named.items())
        if key not in world.answers:
            world.answers[key] = function(*values, **named)
        return world.answers[key]

    return answer


def built_ins() -> dict[str, Any]:
    errors = {name: value for name, value in vars(builtins).items()
              if isinstance(value, type) and issubclass(value, BaseException)}
    return {**errors, **picked(builtins, BUILT_INS),
            "print": print_words, "input": ask, "exit": leave, "quit": leave}


def plain_libraries() -> dict[str, Library]:
    uptime = seconds_since(5000)
    dice = "choice choices gauss randint random randrange sample seed shuffle triangular uniform"
    return {library._name: library for library in [
        Library("math", **picked(math, public(math))),
        Library("random", "getrandbits getstate setstate randbytes Random", **picked(world.dice, dice)),
        Library("time", public(time), sleep=sleep, time=seconds_since(EPOCH), perf_counter=uptime,
                monotonic=uptime, time_ns=lambda: int((EPOCH * 1000 + world.clock()) * 1e6)),
        Library("sys", exit=leave, platform="linux", argv=["game.py"]),
        Library("winsound", PlaySound=ignore, MessageBeep=ignore, Beep=lambda pitch, ms: world.rest(ms),
                **zeros("SND_ASYNC SND_FILENAME SND_ALIAS SND_LOOP SND_PURGE SND_NOSTOP")),
        Library("collections", deque=collections.deque),
        Library("string", public(string),
                **picked(string, "ascii_letters ascii_lowercase ascii_uppercase digits")),
        # The games that Snake Garden exports use these.
        Library("base64", public(base64), **picked(base64, "b64decode")),
        Library("functools", lru_cache=lambda maxsize: remembering),
        Library("io", public(io), BytesIO=BytesIO),
        Library("textwrap", **picked(textwrap, "dedent fill wrap")),
        Library("typing", Any=object),
        Library("unicodedata", **picked(unicodedata, "east_asian_width")),
        Library("warnings", warn=ignore),
    ]}
