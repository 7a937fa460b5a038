"""Finds the lists that are the snake, by how they move."""

from __future__ import annotations

from typing import Any, NamedTuple, Tuple

from picture import COLUMNS, ROWS, Shape
from places import SEQUENCES, Place, Places, is_number, is_pair

Cells = Tuple[Tuple[Any, Any], ...]
MOST_CANDIDATES = 30


class SnakeLists(NamedTuple):
    """Two lists, or with no `ys`, one list of pairs, as in our exported games."""

    xs: Place
    ys: Place | None

    def read(self, places: Places) -> Cells:
        xs = places.read(self.xs)
        ys = places.read(self.ys) if self.ys else ()
        if not isinstance(xs, SEQUENCES) or not isinstance(ys, SEQUENCES):
            return ()
        return tuple(zip(xs, ys)) if self.ys else tuple([(part[0], part[1]) for part in xs if is_pair(part)])


class Sighting(NamedTuple):
    frame: int
    cells: Cells
    # What was drawn from then until the snake changed again.
    shapes: list[Shape]


def are_neighbours(one: Any, other: Any) -> bool:
    return is_pair(one) and is_pair(other) and sorted([abs(one[0] - other[0]), abs(one[1] - other[1])]) in (
        [0, 1], [0, ROWS - 1], [0, COLUMNS - 1])


def lies_like_snake(cells: Cells) -> bool:
    are_cells = bool(cells) and all(0 <= x <= 60 and 0 <= y <= 60 and x % 1 == y % 1 == 0 for x, y in cells)
    return are_cells and all(one == two or are_neighbours(one, two) for one, two in zip(cells, cells[1:]))


def is_move(before: Cells, after: Cells) -> bool:
    """For a snake whose head is first."""
    if not before or not after or before[0] == after[0]:
        return False
    return after[1] == before[0] if len(after) > 1 else are_neighbours(before[0], after[0])


def is_named_for_rows(name: str, columns: str) -> bool:
    name, columns = name.lower(), columns.lower()
    return name != columns and name in (columns.replace("x", "y"), columns.replace("column", "row"),
                                        columns.replace("col", "row"))


class SnakeSearch:
    """It watches one way of starting the game."""

    def __init__(self, places: Places) -> None:
        self.places = places
        self.tracks: dict[SnakeLists, list[Sighting]] = {}

    def look_for_lists(self) -> None:
        numbers: list[tuple[Place, Any]] = []
        found = []
        seen = set()
        for place, value in self.places.everything():
            if type(value) in SEQUENCES and 0 < len(value) <= 60 and id(value) not in seen:
                seen.add(id(value))
                if all(map(is_number, value)) and type(value) is not tuple:
                    numbers.append((place, value))
                elif all(map(is_pair, value)) and lies_like_snake(tuple((x, y) for x, y in value)):
                    found.append(SnakeLists(place, None))
        numbers = numbers[:2 * MOST_CANDIDATES]
        pairs = [(one, other) for one in numbers for other in numbers
                 if one[0].holder == other[0].holder and is_named_for_rows(other[0].name, one[0].name)
                 and all(abs(number) <= 60 for number in [*one[1], *other[1]])]
        pairs += [(one, other) for apart in (1, 2) for one, other in zip(numbers, numbers[apart:])
                  if len(one[1]) == len(other[1]) and lies_like_snake(tuple(zip(one[1], other[1])))]
        taken = {place for lists in self.tracks for place in lists}
        for (xs, _), (ys, _) in pairs:
            if xs not in taken and ys not in taken and len(self.tracks) < MOST_CANDIDATES:
                taken |= {xs, ys}
                self.tracks[SnakeLists(xs, ys)] = []
        for lists in found[:MOST_CANDIDATES - len(self.tracks)]:
            self.tracks.setdefault(lists, [])

    def all_cells(self) -> list[Cells]:
        return [lists.read(self.places) for lists in self.tracks]

    def watch(self, frame: int, shapes: list[Shape]) -> None:
        for track, cells in zip(self.tracks.values(), self.all_cells()):
            if cells and (not track or track[-1].cells != cells):
                track.append(Sighting(frame, cells, []))
            if track and len(track[-1].shapes) < 2000:
                track[-1].shapes.extend(shapes)

    def moves_of(self, lists: SnakeLists, order: int) -> int:
        track = self.tracks[lists]
        return sum(is_move(one.cells[::order], other.cells[::order]) for one, other in zip(track, track[1:]))

    def is_head_last(self, lists: SnakeLists) -> bool:
        return self.moves_of(lists, -1) > self.moves_of(lists, 1)

    def ranked(self) -> list[SnakeLists]:
        """The likeliest first. Pairs that never moved like a snake may be turns, or walls."""
        def moves(lists: SnakeLists) -> int:
            return max(self.moves_of(lists, 1), self.moves_of(lists, -1))

        def may_be_snake(lists: SnakeLists) -> bool:
            track = self.tracks[lists]
            return bool(track) and (moves(lists) > 1 or (
                not lists.xs.is_in_list and (lists.ys is not None or lists.xs.name == "snake")))

        return sorted(filter(may_be_snake, self.tracks),
                      key=lambda lists: (-min(2, moves(lists)), lists.ys is None,
                                         -min(3, len(self.tracks[lists]))))

    def change_count(self) -> int:
        return next((len(self.tracks[lists]) - 1 for lists in self.ranked()), 0)

    def snakes(self) -> list[SnakeLists]:
        """One, or two if another moves too, or is named as the kit's second."""
        ranked = self.ranked()
        first = ranked[0]
        order = -1 if self.is_head_last(first) else 1
        # A list of where the first snake has been moves like a snake too.
        visited = {cell for seen in self.tracks[first] for cell in seen.cells}

        def is_second(lists: SnakeLists) -> bool:
            is_apart = not visited & set(self.tracks[lists][0].cells[:2])
            return (lists.ys is None) == (first.ys is None) and is_apart and (
                self.moves_of(lists, order) > 1 or lists.xs.name == first.xs.name + "2")

        return [first, *filter(is_second, ranked[1:])][:2]
