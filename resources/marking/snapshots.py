"""Remembers what a game's objects hold, and puts it back into the same objects."""

from __future__ import annotations

import collections
from types import BuiltinFunctionType, CellType, FunctionType, MethodType
from typing import Any, Iterable

MOST_ITEMS = 50_000
PLAIN = {int, float, str, bool, type(None), complex, bytes, range, frozenset, slice,
         BuiltinFunctionType}
EMPTY = object()


class Fixed:
    """No game changes it, so a snapshot does not look inside."""


class FlatList(list):  # type: ignore[type-arg]
    """Its items never change."""


class FlatDict(dict):  # type: ignore[type-arg]
    """Its values never change."""


class CannotSave(Exception):
    """The game holds something whose state is out of reach, such as a generator, or it holds too much."""


def contents_of(cell: Any) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return EMPTY


def is_pupils_class(thing: Any) -> bool:
    return isinstance(thing, type) and thing.__module__ == "__main__"


class Snapshot:
    def __init__(self, roots: Iterable[Any]) -> None:
        self.lists: list[tuple[Any, Any]] = []
        self.tables: list[tuple[Any, Any]] = []
        self.cells: list[tuple[Any, Any]] = []
        self.classes: list[tuple[type, dict[str, Any]]] = []
        seen = set()
        waiting = list(roots)
        count = 0
        for thing in waiting:
            kind = type(thing)
            if kind is FunctionType and not (thing.__closure__ or thing.__defaults__):
                continue
            if id(thing) in seen:
                continue
            seen.add(id(thing))
            parts = self.save(thing, kind)
            count += len(parts)
            if count > MOST_ITEMS:
                raise CannotSave
            waiting += [part for part in parts if type(part) not in PLAIN]

    def save(self, thing: Any, kind: type) -> Any:
        """Gives the things that it holds."""
        if kind is list or kind is FlatList or kind is collections.deque:
            self.lists.append((thing, list(thing)))
            return () if kind is FlatList else thing
        if kind is dict or kind is FlatDict or kind is set:
            self.tables.append((thing, thing.copy()))
            return () if kind is FlatDict else thing if kind is set else thing.values()
        if isinstance(thing, tuple):
            return thing
        if isinstance(thing, Fixed):
            return ()
        if kind is FunctionType:
            return (thing.__closure__ or ()) + (thing.__defaults__ or ())
        if kind is MethodType:
            return thing.__self__, thing.__func__
        if kind is CellType:
            self.cells.append((thing, contents_of(thing)))
            return () if self.cells[-1][1] is EMPTY else (self.cells[-1][1],)
        if is_pupils_class(thing):
            members = {name: value for name, value in vars(thing).items() if not name.startswith("__")}
            self.classes.append((thing, members))
            return members.values()
        if isinstance(thing, (type, property, staticmethod, classmethod, BaseException)):
            return ()
        if isinstance(thing, (list, dict, set)) or not hasattr(thing, "__dict__"):
            raise CannotSave
        return (vars(thing), kind) if is_pupils_class(kind) else (vars(thing),)

    def restore(self) -> None:
        for thing, items in self.lists:
            thing.clear()
            thing.extend(items)
        for thing, items in self.tables:
            thing.clear()
            thing.update(items)
        for cell, contents in self.cells:
            cell.cell_contents = contents
            if contents is EMPTY:
                del cell.cell_contents
        for kind, members in self.classes:
            for name in [name for name in vars(kind) if not name.startswith("__") and name not in members]:
                delattr(kind, name)
            for name, value in members.items():
                setattr(kind, name, value)
