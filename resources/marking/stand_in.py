"""What the stand-ins for turtle, pygame and the others share. A game sees only their public names."""

from __future__ import annotations

import difflib
import re
from typing import Any, Callable, Iterable, NoReturn, TypeVar

from snapshots import Fixed
from world import world

Error = TypeVar("Error", bound=BaseException)
# The colours of the web, which come from Qt, and those that X11 has as well.
COLOURS = {"lightgoldenrod", "lightslateblue", "navyblue", "violetred", "webgray", "webgreen", "webgrey",
           "webmaroon", "webpurple", "rebeccapurple", "x11gray", "x11green", "x11grey", "x11maroon",
           "x11purple", "agua"}


def as_real(error: Error, cause: str = "", name: str = "", meant: str = "") -> Error:
    """The real library raises this too. Any other error inside a stand-in may be the stand-in's own."""
    vars(error)["_real"] = {"cause": cause, "name": name, "meant": meant}
    return error


def nearest(name: str, known: Iterable[str], likeness: float = 0.75) -> str:
    """What a misspelt name was meant to be, or nothing."""
    by_lower = {other.lower(): other for other in sorted(known) if other != name and other[:1].isalpha()}
    found = difflib.get_close_matches(name.lower(), by_lower, 1, likeness)
    return by_lower[found[0]] if found else ""


def lacking(name: str) -> Callable[..., NoReturn]:
    return lambda *values, **named: world.halt("lacks", name)


def ignore(*values: Any, **named: Any) -> None:
    """For a call that gives nothing, and changes nothing that the checks look at."""


class StandIn:
    """A name that it does not have is an error only if it is a slip for one that it has."""

    # The real thing's names that are not here, as far as they could be taken for such a slip.
    _lacks = ""

    def _title(self) -> str:
        return f"'{type(self).__name__}' object"

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        others = self._lacks.split()
        # Pygame has hundreds of keys whose names are much alike.
        likeness = 1 if name.startswith(("K_", "KSCAN_", "KMOD_")) else 0.8
        meant = "" if name in others else nearest(name, dir(self) + others, likeness)
        if not meant:
            world.halt("lacks", name)
        raise as_real(AttributeError(f"{self._title()} has no attribute '{name}'"), "misspelt", name, meant)


class Library(StandIn, Fixed):
    """A module."""

    def __init__(self, _name: str, _lacks: str = "", **members: Any) -> None:
        vars(self).update(members, _name=_name, _lacks=_lacks, __all__=list(members))

    def _title(self) -> str:
        return f"module '{self._name}'"


class Silent(Fixed):
    """Sounds and music take every call, and do nothing."""

    def __call__(self, *values: Any, **named: Any) -> Silent:
        return self

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return (lambda: 0) if name.startswith("get_") else self


class Answer(str, Fixed):
    """What every question gets. It will do for a number, a colour or a shape."""

    def same(self, *values: Any) -> Answer:
        return self

    __str__ = lower = upper = strip = title = capitalize = same


def colour_named(name: str) -> str | None:
    """The same spelling for the same colour. None if there is no such colour."""
    plain = name.lower().replace(" ", "")
    is_number = re.fullmatch(r"#([0-9a-f]{3}){1,4}|(#|0x)[0-9a-f]{6}([0-9a-f]{2})?", plain)
    return plain if is_number or plain.rstrip("0123456789") in COLOURS or plain.startswith("system") else None
