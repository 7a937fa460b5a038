"""Finds where a game's cells lie in its window, and whether it counts them from 1 or from 0."""

from __future__ import annotations

from typing import NamedTuple

from picture import COLUMNS, ROWS, Board, Shape
from places import letter_at
from snake_search import Sighting, are_neighbours

KIT_SIZE = 30


class FoundBoard(NamedTuple):
    board: Board
    # What the game calls its first column and row.
    first: int
    # If not, a fault may come from our misreading the picture.
    is_sure: bool


class Setting(NamedTuple):
    """What is known beside the snake's moves."""

    is_turtle: bool
    window: tuple[int, int]
    rows: list[str]
    numbers: set[float]
    counts_from_zero: bool


def boards_following(track: list[Sighting], order: int) -> list[Board]:
    """Counted from 1, each board on which some shape went along with the head. The likeliest is first."""
    def new_shapes(index: int) -> list[Shape]:
        old = set(track[index - 1].shapes)
        return [shape for shape in dict.fromkeys(track[index].shapes) if shape not in old][:60]

    found: dict[Board, tuple[float, float]] = {}
    for index in range(2, len(track)):
        before, (column, row) = track[index - 1].cells[::order][0], track[index].cells[::order][0]
        if not are_neighbours(before, (column, row)):
            continue
        across, down = column - before[0], row - before[1]
        for old in new_shapes(index - 1):
            for new in new_shapes(index):
                size = round((new.x - old.x) * across + (new.y - old.y) * down, 3)
                sideways = abs((new.x - old.x) * down + (new.y - old.y) * across)
                if new.look == old.look and 8 <= size <= 90 and sideways < 1:
                    board = Board(new.x - (column - 0.5) * size, new.y - (row - 0.5) * size, size)
                    # Eyes are small, and the neck comes behind the head.
                    found[board] = (new.width / size > 0.5, board.left * across + board.top * down)
        if found:
            break
    return sorted(found, key=lambda board: found[board], reverse=True)


def counted_from(first: int, board: Board) -> Board:
    return Board(board.left + (first - 1) * board.size, board.top + (first - 1) * board.size, board.size)


def is_near(board: Board, other: Board) -> bool:
    return all(abs(one - two) < 0.15 * board.size for one, two in zip(board, other))


def has_walls_on(board: Board, rows: list[str], shapes: list[Shape]) -> bool:
    """Whether the cells with a # have looks that no grass has."""
    looks: dict[str, dict[int, int]] = {"#": {}, ".": {}}
    for shape in shapes:
        index = board.index_at(shape.x, shape.y) if shape.width < 1.6 * board.size else None
        if index is not None:
            looks.get(letter_at(rows, index % COLUMNS + 1, index // COLUMNS + 1), {})[index] = shape.look
    walls = "".join(rows).count("#")
    return 0 < walls == len(looks["#"]) and not set(looks["#"].values()) & set(looks["."].values())


def find_board(track: list[Sighting], order: int, shapes: list[Shape], setting: Setting) -> FoundBoard:
    """`shapes` are all that the game has drawn."""
    def usual_boards(size: float) -> list[Board]:
        width, height = COLUMNS * size, ROWS * size
        # A lawn of just that size shows where the garden is meant to be.
        lawns = [Board(shape.x - width / 2, shape.y - height / 2, size) for shape in shapes
                 if abs(shape.width - width) <= 3 and abs(shape.height - height) <= 3]
        if lawns or setting.is_turtle:
            return lawns[:1] or [Board(-width / 2, -height / 2, size)]
        spare_width, spare_height = setting.window[0] - width, setting.window[1] - height
        return [Board(left, top, size) for left in (0, spare_width / 2)
                for top in (0, spare_height / 2, spare_height)]

    following = boards_following(track, order)
    for board in following:
        for first in (1, 0):
            own = counted_from(first, board)
            is_usual = any(is_near(own, usual) for usual in usual_boards(own.size))
            if is_usual or has_walls_on(own, setting.rows, shapes):
                return FoundBoard(own, first, True)
    first = 0 if setting.counts_from_zero else 1
    has_kits_sums = KIT_SIZE in setting.numbers and setting.window in ((540, 470), (480, 400))
    if not following:
        return FoundBoard(usual_boards(KIT_SIZE)[0], first, has_kits_sums)
    own = counted_from(first, following[0])
    is_moved_down = not setting.is_turtle and abs(own.left) < 1 and 0 < own.top <= 40
    # Rows that count upwards would be as far above the middle as the kit's are below it.
    row = track[-1].cells[::order][0][1]
    is_upwards = setting.is_turtle and abs(own.top + (2 * row - 7) * KIT_SIZE) < 1
    if not has_kits_sums or is_moved_down or is_upwards or own.size != KIT_SIZE:
        return FoundBoard(own, first, False)
    # In the kit's window, a snake that is drawn elsewhere is drawn wrong.
    return FoundBoard(usual_boards(KIT_SIZE)[0], first, True)
