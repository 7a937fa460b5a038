"""What a game has drawn, cell by cell. There are no pixels: a shape is a centre, a size and a look."""

from __future__ import annotations

import math
from typing import Hashable, NamedTuple

from snapshots import FlatDict, FlatList

COLUMNS, ROWS = 16, 12
CELLS = range(COLUMNS * ROWS)
NOTHING = -1
LOOKS: dict[Hashable, int] = {}
# Most games draw the same few shapes again and again.
FOOTPRINTS: dict[tuple[float, float, float, float], list[int]] = {}


def look_of(*traits: Hashable) -> int:
    """The same number for the same shape and colour."""
    return LOOKS.setdefault(traits, len(LOOKS))


class Shape(NamedTuple):
    """In pixels, with y going down."""

    x: float
    y: float
    width: float
    height: float
    look: int


class Board(NamedTuple):
    """Where the 16×12 cells lie."""

    left: float
    top: float
    size: float

    def index_at(self, x: float, y: float, tolerance: float = 0.2) -> int | None:
        """The cell whose middle that is."""
        across, down = (x - self.left) / self.size, (y - self.top) / self.size
        if not (0 <= across < COLUMNS and 0 <= down < ROWS):
            return None
        is_middle = abs(across % 1 - 0.5) <= tolerance and abs(down % 1 - 0.5) <= tolerance
        return int(down) * COLUMNS + int(across) if is_middle else None

    def middle_of(self, column: float, row: float) -> tuple[float, float]:
        return self.left + (column - 0.5) * self.size, self.top + (row - 0.5) * self.size

    def footprint_of(self, x: float, y: float, width: float, height: float) -> list[int]:
        """The cell that a small shape stands on, or those that a large one covers."""
        def span(start: float, length: float, count: int) -> range:
            return range(max(0, math.ceil(start / self.size - 0.5)),
                         min(count, math.ceil((start + length) / self.size - 0.5)))

        if max(width, height) <= 1.6 * self.size:
            index = self.index_at(x, y)
            return [] if index is None else [index]
        if min(width, height) <= self.size / 2:
            return []
        columns = span(x - width / 2 - self.left, width, COLUMNS)
        return [row * COLUMNS + column for row in span(y - height / 2 - self.top, height, ROWS)
                for column in columns]


class Picture:
    """An owner is the turtle that drew a thing, and that alone can rub it out."""

    # These two are found once, and hold for every run. Until there is a board, shapes are only listed.
    board: Board | None = None
    apple_look: int | None = None

    def __init__(self) -> None:
        self.shapes = FlatList()
        # For each cell its (owner, stamp, look) from the bottom up.
        self.cells = FlatDict()
        self.changed = FlatDict()
        self.last_index: int | None = None
        self.texts = FlatDict()
        self.erasings = 0
        self.has_lines = False
        self.have_figures_changed = False
        self.is_shown = False

    def draw(self, x: float, y: float, width: float, height: float, look: int, owner: int = 0,
             stamp: int = 0) -> None:
        board = self.board
        if board is None:
            if len(self.shapes) < 5000:
                self.shapes.append(Shape(x, y, width, height, look))
            return
        if look == self.apple_look:
            return
        footprint = FOOTPRINTS.get((x, y, width, height))
        if footprint is None:
            footprint = FOOTPRINTS[x, y, width, height] = board.footprint_of(x, y, width, height)
            if len(FOOTPRINTS) > 20_000:
                FOOTPRINTS.clear()
        if len(footprint) == len(CELLS):
            self.wipe()
            return
        for index in footprint:
            items = self.cells.get(index, ())
            # A dot on a square must not hide which square that is.
            if index == self.last_index and items and 2 * max(width, height) < board.size:
                look = look_of(items[-1][2], look)
            if len(items) > 3:
                items = items[:1] + items[2:] if items[1][0] == owner else items[-7:]
            self.cells[index] = items + ((owner, stamp, look),)
            self.changed[index] = True
            self.last_index = index

    def draw_line(self, length: float) -> None:
        """Lines are not kept. A long one is a grid or a frame, but a short one may be a part of the game."""
        self.has_lines = self.has_lines or self.board is None or length < 2 * self.board.size

    def write(self, x: float, y: float, words: str, owner: int = 0) -> None:
        if len(self.texts) > 20:
            del self.texts[next(iter(self.texts))]
        self.texts[owner, x, y] = words[:200]
        # An emoji may be the apple, and a letter may be a wall.
        is_on_board = self.board is not None and self.board.index_at(x, y, 0.5) is not None
        if len(words) <= 2 and not words.isdigit() and is_on_board:
            self.has_lines = True

    def hide_texts(self, x: float, y: float, width: float, height: float) -> None:
        for key in [key for key in self.texts
                    if 2 * abs(key[1] - x) <= width and 2 * abs(key[2] - y) <= height]:
            del self.texts[key]

    def wipe(self) -> None:
        self.erasings += 1
        self.changed.update(dict.fromkeys(self.cells, True))
        self.cells.clear()

    def rub_out(self, owner: int, stamp: int | None = None) -> None:
        """One stamp, or all of that owner's."""
        for index, items in list(self.cells.items()):
            left = tuple([item for item in items if item[0] != owner or (stamp and item[1] != stamp)])
            if len(left) < len(items):
                if left[-1:] != items[-1:]:
                    self.changed[index] = True
                self.cells[index] = left
                if not left:
                    del self.cells[index]

    def rub_out_texts(self, owner: int) -> None:
        for key in [key for key in self.texts if key[0] == owner]:
            del self.texts[key]

    def look_at(self, index: int) -> int:
        items = self.cells.get(index)
        return int(items[-1][2]) if items else NOTHING
