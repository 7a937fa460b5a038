"""Where a game keeps a value: in a global, in a function that is running, or inside one of those."""

from __future__ import annotations

import collections
from typing import Any, Callable, NamedTuple

from machine import LIBRARIES, Machine
from pygame_geometry import Vector2
from snapshots import EMPTY, contents_of, is_pupils_class

SEQUENCES = (list, tuple, collections.deque)
MOST_PLACES = 3000
# What reading a place raises while nothing is there.
NOT_THERE = (LookupError, AttributeError, TypeError, ValueError)


class Place(NamedTuple):
    """`code` is Python, as in "G['game'].snake", and `step` is what follows the holder's."""

    code: str
    holder: Place | None = None
    step: str = ""
    name: str = ""
    is_in_list: bool = False

    def then(self, step: str, name: str, is_in_list: bool = False) -> Place:
        return Place(self.code + step, self, step, name, self.is_in_list or is_in_list)

    def item(self, key: int | str) -> Place:
        return self.then(f"[{key!r}]", self.name if isinstance(key, int) else key, isinstance(key, int))

    def attribute(self, name: str) -> Place:
        return self.then("." + name, name)


def is_number(value: Any) -> bool:
    return type(value) in (int, float)


def is_pair(value: Any) -> bool:
    return type(value) in (list, tuple, Vector2) and len(value) == 2 and all(map(is_number, value))


def text_of_row(row: Any) -> str:
    return row if isinstance(row, str) else "".join(map(str, row)) if isinstance(row, SEQUENCES) else ""


def letter_at(rows: list[str], column: int, row: int) -> str:
    """Counted from 1. Nothing where the rows have no letter."""
    return rows[row - 1][column - 1:column] if 1 <= row <= len(rows) and column > 0 else ""


def is_garden(value: Any) -> bool:
    def is_row(row: Any) -> bool:
        text = text_of_row(row)
        return len(text) > 3 and len(text) == len(row) and 2 * sum(map(text.count, ".#:O")) > len(text)

    return type(value) in (list, tuple) and 3 < len(value) <= 60 and is_row(value[1]) and (
        2 * sum(map(is_row, value)) > len(value))


class Places:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.roots = {"G": machine.variables, "S": machine.scopes}
        self.readers: dict[str, Callable[[], Any]] = {}

    def reader(self, code: str) -> Callable[[], Any]:
        if code not in self.readers:
            self.readers[code] = eval("lambda: " + code, self.roots)
        return self.readers[code]

    def read(self, place: Place) -> Any:
        """None if nothing is there just now."""
        try:
            return self.reader(place.code)()
        except NOT_THERE:
            return None

    def write(self, place: Place, value: Any) -> None:
        holder = self.read(place.holder) if place.holder else None
        if type(holder) is tuple and place.holder:
            items = list(holder)
            exec(f"items{place.step} = value", {**self.roots, "items": items, "value": value})
            self.write(place.holder, tuple(items))
        elif holder is not None:
            exec(f"holder{place.step} = value", {**self.roots, "holder": holder, "value": value})

    def refill(self, place: Place, items: list[Any]) -> None:
        """The game may have the same list under other names too."""
        old = self.read(place)
        if type(old) is tuple:
            self.write(place, tuple(items))
        elif isinstance(old, (list, collections.deque)):
            old.clear()
            old.extend(items)

    def variables(self) -> list[tuple[Place, Any]]:
        constants = vars(LIBRARIES["pygame.locals"])
        found = [(Place("G").item(name), value) for name, value in self.machine.variables.items()
                 if name not in constants]
        for number in self.machine.active_scopes():
            scope = self.machine.scopes[number]
            for index, name in enumerate(scope.__code__.co_freevars):
                cell = Place(f"S[{number}].__closure__[{index}]")
                found.append((cell.then(".cell_contents", name), contents_of(scope.__closure__[index])))
        return [(place, value) for place, value in found if place.name[0] not in "$_" and value is not EMPTY]

    def everything(self) -> list[tuple[Place, Any]]:
        """The nearest first."""
        found = self.variables()
        seen = set()
        for place, value in found:
            if (id(value), place.is_in_list) in seen or len(found) > MOST_PLACES:
                continue
            seen.add((id(value), place.is_in_list))
            if type(value) is dict:
                found += [(place.item(key), item) for key, item in list(value.items())[:60]
                          if type(key) in (str, int)]
            elif type(value) in SEQUENCES and len(value) <= 60 and value and not is_pair(value[0]):
                if not is_number(value[0]) and not is_garden(value):
                    found += [(place.item(index), item) for index, item in enumerate(value)]
            elif is_pupils_class(type(value)) or is_pupils_class(value):
                found += [(place.attribute(name), item)
                          for name, item in getattr(value, "__dict__", {}).items()
                          if name[0] != "_" and name.isidentifier()]
        return found
