"""What is what in one game: its snakes, rows, counters and apple. It reads them, and sets the scene."""

from __future__ import annotations

import math
import re
from typing import Any, Callable

from board_search import FoundBoard
from picture import COLUMNS, NOTHING, ROWS, Board, Picture
from places import NOT_THERE, Place, Places, is_garden, is_number, is_pair, letter_at, text_of_row
from pygame_geometry import Vector2
from signs import Code
from snake_search import Cells, SnakeLists
from world import world

MOST_COUNTERS = 100
MOST_PARTS = 400
FAR_OFF = -999


def phrases_in(texts: Any) -> list[str]:
    """A status line has several, with a wide space between them."""
    return [phrase for text in texts for phrase in re.split(r"\s\s+|\n", text.strip()) if phrase]


def without_digits(phrase: str) -> str:
    return re.sub(r"[\d.]", "", phrase)


class Layout:
    def __init__(self, places: Places, code: Code) -> None:
        self.places, self.code = places, code
        self.snakes: list[SnakeLists] = []
        self.order = 1
        self.found = FoundBoard(Board(0, 0, 30), 1, False)
        self.rows: Place | None = None
        self.gardens: list[list[str]] = []
        self.counters: list[Place] = []
        self.read_counters: Callable[[], Any] = tuple
        self.apple: list[int] = []
        # What the game shows while all is well, such as its score.
        self.usual_phrases: set[str] = set()

    def find_rows(self) -> None:
        found = [(place, value) for place, value in self.places.everything() if is_garden(value)]
        plain = [place for place, _ in found if not place.is_in_list]
        self.rows = next((place for place in plain if self.code.is_set_again(place.name)), None)
        listed = [(place, value) for place, value in found if place.is_in_list]
        typed = listed or [(place, value) for place, value in found if place != self.rows] or found
        self.gardens = [list(map(text_of_row, value))
                        for value in {id(value): value for _, value in typed}.values()]
        if not self.rows and found:
            self.rows = self.place_by_number(listed[0][0]) if listed else plain[0]

    def place_by_number(self, first: Place) -> Place:
        """As in levels[level_no - 1], for a game that has no name for the level in play."""
        assert first.holder
        if first.holder.is_in_list:
            return self.place_by_number(first.holder).then(first.step, first.name)
        for place, value in self.places.everything():
            if type(value) is int and place.name in self.code.indexes_into(first.holder.name) and value < 2:
                return first.holder.then(f"[{place.code} - {value} + {first.step[1:-1]}]", first.name)
        return first

    def find_counters(self) -> None:
        lists = {place for snake in self.snakes for place in snake}
        for place, value in self.places.everything():
            # What lies in a list and is never set, such as a later level's goal, is only data.
            if (place.is_in_list and place.name not in self.code.parts_set) or place in lists:
                continue
            if is_number(value) or type(value) is bool:
                self.counters.append(place)
            elif type(value) is Vector2:
                self.counters += [place.attribute("x"), place.attribute("y")]
            elif is_pair(value):
                self.counters += [place.item(0), place.item(1)]
        # Some games have no score but the snake's length.
        if self.snakes and self.code.shows_length_of(self.snakes[0]) and "score" not in self.code.shown:
            self.counters.append(Place(f"len({self.snakes[0].xs.code})", name="len"))
        # Those that are only capitals stay as they are, and can be spared first.
        spare = sorted(self.counters, key=lambda place: place.name.isupper())[MOST_COUNTERS:]
        self.counters = [place for place in self.counters if place not in spare]
        codes = "".join(place.code + "," for place in self.counters)
        self.read_counters = self.places.reader(f"({codes})")

    def find_apple(self) -> None:
        """Two counters that hold a cell with something on it that is nowhere else."""
        values = self.counter_values()
        looks = [world.picture.look_at(index) for index in range(COLUMNS * ROWS)]
        taken = [cell for player in range(len(self.snakes)) for cell in self.cells(player)]
        # With pictures for walls, the corner at a board's width and height is nowhere else either.
        doubts = [(place.name not in self.code.rolled, place.name != "apple") for place in self.counters]
        for column in sorted(range(len(values) - 1), key=lambda index: doubts[index]):
            x, y = values[column:column + 2]
            if not (is_number(x) and is_number(y)) or (x, y) in taken:
                continue
            board = self.found.board
            index = board.index_at(*board.middle_of(x + 1 - self.found.first, y + 1 - self.found.first))
            if index is not None and looks[index] != NOTHING and looks.count(looks[index]) == 1:
                self.apple, Picture.apple_look = [column, column + 1], looks[index]
                return

    def is_apple_off_grass(self) -> bool:
        if not self.apple:
            return False
        x, y = (self.counter_values()[index] for index in self.apple)
        return letter_at(self.row_texts(), *self.numbered_cells(((x, y),))) not in ("", ".")

    def is_on_our_board(self) -> bool:
        rows = self.row_texts()
        if rows:
            return abs(len(rows) - ROWS) < 2 and sorted(map(len, rows))[len(rows) // 2] == COLUMNS
        spans = {len(span) for span in self.code.dice_spans(self.places.machine.variables)}
        return ({COLUMNS, ROWS} <= spans or ({COLUMNS - 2, ROWS - 2} <= spans and self.found.is_sure)
                or self.code.has_our_edges())

    def cells(self, player: int) -> Cells:
        return self.snakes[player].read(self.places)[::self.order] if player < len(self.snakes) else ()

    def numbered_cells(self, cells: Cells) -> list[int]:
        """Each column and row, counted from 1."""
        def numbered(number: Any) -> int:
            is_whole = is_number(number) and abs(number) < -FAR_OFF and number % 1 == 0
            return int(number) + 1 - self.found.first if is_whole else FAR_OFF

        return [numbered(number) for cell in cells[:MOST_PARTS] for number in cell]

    def head_reader(self) -> Callable[[], Any]:
        if not self.snakes:
            return tuple
        xs, ys = self.snakes[0]
        end = "[0]" if self.order == 1 else "[-1]"
        read = self.places.reader(f"({xs.code}{end}, {ys.code}{end})" if ys else f"(*{xs.code}{end},)")

        def head() -> Any:
            try:
                return read()
            except NOT_THERE:
                return None

        return head

    def row_texts(self) -> list[str]:
        rows = self.places.read(self.rows) if self.rows else None
        return [text_of_row(row)[:100] for row in rows[:60]] if isinstance(rows, (list, tuple)) else []

    def counter_values(self) -> Any:
        try:
            return self.read_counters()
        except NOT_THERE:
            return tuple(map(self.places.read, self.counters))

    def set_rows(self, rows: list[str]) -> None:
        old = self.places.read(self.rows) if self.rows else None
        if self.rows and old:
            self.places.refill(self.rows, [row if isinstance(old[0], str) else list(row) for row in rows])

    def set_snake(self, player: int, numbers: list[int]) -> None:
        xs, ys = self.snakes[player]
        numbers = [number - 1 + self.found.first for number in numbers]
        columns, rows = numbers[::2][::self.order], numbers[1::2][::self.order]
        if ys:
            self.places.refill(xs, columns)
            self.places.refill(ys, rows)
        elif self.places.read(xs):
            self.places.refill(xs, list(map(type(self.places.read(xs)[0]), zip(columns, rows))))

    def set_counter(self, index: int, value: float) -> None:
        self.places.write(self.counters[index], int(value) if value == math.floor(value) else value)
