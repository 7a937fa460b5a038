"""Stands in for pygame's Rect, Vector2 and Color."""

from __future__ import annotations

import functools
import math
from typing import Any, Iterator

from stand_in import COLOURS, Answer, StandIn, as_real, colour_named, nearest


def numbers_in(values: Any) -> Any:
    """(1, 2, 3, 4), ((1, 2), (3, 4)) and a Rect all give four numbers."""
    while type(values) is not Rect and len(values) == 1:
        values = values[0]
    if type(values) is Rect:
        return values._x, values._y, values._w, values._h
    is_two_pairs = len(values) == 2 and not isinstance(values[0], (int, float))
    return (*values[0], *values[1]) if is_two_pairs else values


def side(place: str, length: str, share: int) -> property:
    """The left or top for a share of 0, the middle for 1, and the right or bottom for 2."""
    def read(rect: Rect) -> int:
        return int(vars(rect)[place] + vars(rect)[length] * share // 2)

    def write(rect: Rect, value: float) -> None:
        vars(rect)[place] = int(value) - vars(rect)[length] * share // 2

    return property(read, write)


def point(across: int, down: int) -> property:
    def read(rect: Rect) -> tuple[int, int]:
        return rect._x + rect._w * across // 2, rect._y + rect._h * down // 2

    def write(rect: Rect, value: Any) -> None:
        rect._x, rect._y = int(value[0]) - rect._w * across // 2, int(value[1]) - rect._h * down // 2

    return property(read, write)


class Rect(StandIn):
    _lacks = """clamp clamp_ip clipline collidedict collidedictall collidelistall collideobjects fit normalize
                scale_by scale_by_ip union union_ip unionall unionall_ip update move_to"""
    x = left = side("_x", "_w", 0)
    y = top = side("_y", "_h", 0)
    centerx, right = side("_x", "_w", 1), side("_x", "_w", 2)
    centery, bottom = side("_y", "_h", 1), side("_y", "_h", 2)
    w = width = side("_w", "_w", 0)
    h = height = side("_h", "_h", 0)
    topleft, midtop, topright = point(0, 0), point(1, 0), point(2, 0)
    midleft, center, midright = point(0, 1), point(1, 1), point(2, 1)
    bottomleft, midbottom, bottomright = point(0, 2), point(1, 2), point(2, 2)

    def __init__(self, *values: Any) -> None:
        x, y, width, height = values if len(values) == 4 else numbers_in(values)
        self._x, self._y, self._w, self._h = int(x), int(y), int(width), int(height)

    def _title(self) -> str:
        return "'pygame.Rect' object"

    def __len__(self) -> int:
        return 4

    def __getitem__(self, index: Any) -> Any:
        return (self._x, self._y, self._w, self._h)[index]

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (Rect, tuple, list)) and self[:] == tuple(other)

    @property
    def size(self) -> tuple[int, int]:
        return self._w, self._h

    @size.setter
    def size(self, value: Any) -> None:
        self._w, self._h = int(value[0]), int(value[1])

    def copy(self) -> Rect:
        return Rect(self)

    def move(self, *by: Any) -> Rect:
        across, down = numbers_in(by)
        return Rect(self._x + int(across), self._y + int(down), self._w, self._h)

    def inflate(self, *by: Any) -> Rect:
        across, down = numbers_in(by)
        return Rect(self._x - int(across / 2), self._y - int(down / 2), self._w + across, self._h + down)

    def move_ip(self, *by: Any) -> None:
        vars(self).update(vars(self.move(*by)))

    def inflate_ip(self, *by: Any) -> None:
        vars(self).update(vars(self.inflate(*by)))

    def clip(self, *values: Any) -> Rect:
        x, y, width, height = numbers_in(values)
        left, top = max(x, self._x), max(y, self._y)
        width, height = min(x + width, self._x + self._w) - left, min(y + height, self._y + self._h) - top
        return Rect(left, top, width, height) if width > 0 and height > 0 else Rect(self._x, self._y, 0, 0)

    def collidepoint(self, *place: Any) -> bool:
        return self.colliderect(*map(int, numbers_in(place)), 1, 1)

    def colliderect(self, *values: Any) -> bool:
        return self.clip(*values)._w > 0

    def collidelist(self, rects: Any) -> int:
        return next((index for index, rect in enumerate(rects) if self.colliderect(rect)), -1)

    def contains(self, *values: Any) -> bool:
        return self.clip(*values) == Rect(*values)


class Vector2(StandIn):
    _lacks = "length_squared distance_squared_to"

    def __init__(self, *values: Any) -> None:
        self.x, self.y = map(float, numbers_in(values or (0, 0)))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int) -> float:
        return (self.x, self.y)[index]

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, (Vector2, tuple, list)) and tuple(self) == tuple(other)

    def __add__(self, other: Any) -> Vector2:
        return Vector2(self.x + other[0], self.y + other[1])

    def __sub__(self, other: Any) -> Vector2:
        return Vector2(self.x - other[0], self.y - other[1])

    def __mul__(self, factor: float) -> Vector2:
        return Vector2(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __neg__(self) -> Vector2:
        return self * -1

    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def distance_to(self, other: Any) -> float:
        return math.hypot(self.x - other[0], self.y - other[1])

    def copy(self) -> Vector2:
        return Vector2(self)


@functools.lru_cache(maxsize=1000)
def colour_by_name(name: str) -> str:
    colour = colour_named(name)
    if colour is None or (colour.startswith("#") and len(colour) not in (4, 7, 9)):
        raise as_real(ValueError("invalid color name"), "misspelt", name, nearest(name, COLOURS))
    return colour


def colour_of(colour: Any) -> Any:
    if isinstance(colour, str):
        return "answer" if isinstance(colour, Answer) else colour_by_name(colour)
    if isinstance(colour, Color):
        return colour._colour
    if isinstance(colour, int):
        return colour
    if len(colour) not in (3, 4) or min(colour) <= -1 or max(colour) >= 256:
        raise as_real(ValueError("invalid color argument"))
    return tuple(colour[:3])


class Color(StandIn):
    _lacks = "r g b a hsva hsla lerp"

    def __init__(self, *values: Any) -> None:
        self._colour = colour_of(values[0] if len(values) == 1 else values)
