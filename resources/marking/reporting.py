"""Says what has changed in a frame, as python_sights.cpp reads it."""

from __future__ import annotations

from typing import Any, Iterable

from layout import Layout, phrases_in, without_digits
from picture import CELLS, NOTHING
from turtle_screen import screen
from world import world

# A look and the turtle that drew it go as one number.
OWNERS = 1 << 11


def flat(pairs: Iterable[tuple[int, Any]]) -> list[Any]:
    return [part for pair in pairs for part in pair]


def as_number(value: Any) -> Any:
    """None for whatever JSON has no number for."""
    return value + 0 if type(value) in (int, float, bool) and abs(value) < 1e300 else None


class Reporter:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    def changes(self) -> dict[str, Any]:
        if not world.has_run:
            return {}
        world.has_run = False
        layout, picture, reported = self.layout, world.picture, world.reported
        changes: dict[str, Any] = {}

        def is_new(key: str, value: Any) -> bool:
            is_same = reported.get(key) == value
            reported[key] = value
            return not is_same

        for player, key in enumerate(["snake", "second"][:len(layout.snakes)]):
            if is_new(key, layout.cells(player)):
                changes[key] = layout.numbered_cells(reported[key])
        rows = layout.places.read(layout.rows) if layout.rows else None
        # Rows that are strings can be compared as they are, which is quicker.
        are_texts = isinstance(rows, list) and rows and type(rows[0]) is str
        if layout.rows and is_new("rows", [*rows] if rows and are_texts else layout.row_texts()):
            changes["rows"] = layout.row_texts()
        old, values = reported.get("counters"), layout.counter_values()
        if is_new("counters", values):
            changes["counters"] = flat((index, as_number(value)) for index, value in enumerate(values)
                                       if not old or old[index] != value)
        if picture.is_shown:
            picture.is_shown = False
            self.add_picture(changes)
            if is_new("texts", [*picture.texts.values(), world.printed]):
                phrases = phrases_in(picture.texts.values())
                changes["speech"] = "\n".join(
                    [phrase for phrase in phrases if without_digits(phrase) not in layout.usual_phrases])
                changes["texts"], changes["printed"] = "\n".join(picture.texts.values()), world.printed
        state = [picture.erasings, len(screen._turtles), world.speed_sums, world.is_over, world.has_guessed]
        if is_new("state", state):
            changes["state"] = state
        if world.stop and is_new("stop", True):
            changes["stop"] = world.stop
        return changes

    def add_picture(self, changes: dict[str, Any]) -> None:
        picture = world.picture
        if picture.changed:
            tops = [(index, picture.cells.get(index)) for index in picture.changed]
            changes["prints"] = flat([(index, items[-1][2] * OWNERS + items[-1][0] if items else NOTHING)
                                      for index, items in tops])
            picture.changed.clear()
        if picture.has_lines:
            changes["lines"], picture.has_lines = True, False
        if picture.have_figures_changed and picture.board:
            picture.have_figures_changed = False
            bodies = [(turtle._owner, turtle._body()) for turtle in screen._turtles if turtle._is_visible]
            placed = [(picture.board.index_at(body.x, body.y, 0.4), body.look * OWNERS + owner)
                      for owner, body in bodies if 0 < body.width < 2 * picture.board.size]
            figures = [(index, look) for index, look in placed if index is not None]
            # A turtle on every cell is a picture that changes colour, and no crowd of sprites.
            if len(figures) >= len(CELLS):
                old = world.reported.get("tiles", {})
                world.reported["tiles"] = tiles = {index: look - look % OWNERS for index, look in figures}
                changes["prints"] = flat(tile for tile in tiles.items() if old.get(tile[0]) != tile[1])
            else:
                changes["figures"] = flat(figures)
