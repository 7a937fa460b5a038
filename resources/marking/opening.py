"""Finds out how a game is started, and what is what in it."""

from __future__ import annotations

import re
from typing import Any, Generator, List, Tuple, Union

from board_search import Setting, find_board
from layout import Layout, phrases_in, without_digits
from machine import Machine, Moment
from picture import COLUMNS, Picture, Shape
from places import Places
from signs import ARROWS, CLICKS, Code
from snake_search import SnakeSearch, is_move
from turtle_screen import screen
from world import World, world

FRAME_MS = 1000 / 30
SECOND = 30
FRAMES_OF_A_PRESS = 8
CHANGES_WATCHED = 4
SLOWEST_DRAWING_MS = 250
MOST_WORK = 40_000
FEWEST_NODES_OF_A_GAME = 100
# A key that picks from a menu, as S for "start", P for "play", Y for "yes" and any key at all do not.
CHOICE = re.compile("[^spyx]")

Orders = Generator[Union[float, Moment], None, Any]
# An event, and the number of frames that come before it.
Cues = List[Tuple[int, Tuple[str, Any, bool]]]


class Attempt:
    """One way of starting the game, played from its first line."""

    def __init__(self, machine: Machine, places: Places, cues: Cues) -> None:
        self.machine, self.cues = machine, cues
        self.search = SnakeSearch(places)
        self.frame = self.work = 0
        self.shapes: dict[Shape, None] = {}
        self.stop: dict[str, Any] | None = None
        self.is_over = False
        # The first words that it showed, and the last.
        self.greeting: set[str] = set()
        self.phrases: set[str] = set()

    def begin(self) -> Orders:
        World.find_head = self.search.all_cells
        yield self.machine.beginning

    def play(self, frames: int) -> Orders:
        """It ends early once the snake has been seen, or nothing more can happen."""
        end = self.frame + frames
        changes = self.search.change_count()
        while self.frame < end and not self.is_over and changes < CHANGES_WATCHED:
            world.events += [event for frame, event in self.cues if frame == self.frame]
            yield FRAME_MS
            self.frame += 1
            self.is_over, self.stop = world.is_over, world.stop
            if world.has_run:
                world.has_run = False
                self.look()
                if self.search.change_count() > changes:
                    changes = self.search.change_count()
                    end = max(end, self.frame + 3 * SECOND)

    def look(self) -> None:
        bodies = [turtle._body() for turtle in screen._turtles if turtle._is_visible]
        shapes = [*world.picture.shapes, *bodies]
        world.picture.shapes.clear()
        count = len(self.shapes)
        self.shapes.update(dict.fromkeys(shapes))
        self.work += 1 + len(shapes) // 10
        is_due = self.frame % (3 * SECOND if self.search.tracks else SECOND // 3) == 0
        if self.frame < 3 or is_due or len(self.shapes) > count + 2:
            self.search.look_for_lists()
            self.work += 10
        self.search.watch(self.frame, shapes)
        self.phrases = set(map(without_digits, phrases_in(world.picture.texts.values())))
        self.greeting = self.greeting or self.phrases

    def describe(self) -> Any:
        """Enough to tell whether a key has done anything."""
        values = [(place, value) for place, value in self.search.places.everything()
                  if type(value) in (bool, str)]
        return (values, self.phrases, self.machine.active_scopes(),
                len(screen._timers), self.search.all_cells(), world.is_over)

    def has_said_game_over(self) -> bool:
        return all(event[1] == "space" for _, event in self.cues) and bool(self.phrases - self.greeting)

    def does_move(self) -> bool:
        return self.search.change_count() > 1


class Opening:
    def __init__(self, machine: Machine, code: Code) -> None:
        self.machine, self.code = machine, code
        self.places = Places(machine)
        self.layout = Layout(self.places, code)
        self.attempts: list[Attempt] = []
        self.is_drawn_slowly = False

    def has_work_left(self) -> bool:
        return sum(attempt.work for attempt in self.attempts) < MOST_WORK

    def attempt(self, cues: Cues) -> Orders:
        attempt = Attempt(self.machine, self.places, cues)
        self.attempts.append(attempt)
        yield from attempt.begin()
        return attempt

    def nudges_now(self) -> list[tuple[str, Any]]:
        """Keys that steer go last, and of those, the one that most snakes are heading in goes first."""
        others = [key for key in self.code.keys_to_try() if key not in ("space", *ARROWS)]
        others += [key for _, key in screen._handlers if key and key.isdigit() and key not in others]
        others += ["x"] * ("unicode" in self.code.names)
        # In a game with sounds, M most likely only switches them.
        mute = "m" if "mixer" in self.code.names else None
        others.sort(key=lambda key: (key != "enter", key == mute, key in "wasdqp"))
        keys = ["space", *others[:6]]
        # In our exported games Space turns the pages of the opening, however many, and Enter skips them.
        if isinstance(self.machine.variables.get("OPENING"), str) and self.machine.variables["OPENING"]:
            keys.sort(key=lambda key: key != "enter")
        places = [turtle._body()[:2] for turtle in screen._turtles if turtle._click]
        if self.code.names & {"collidepoint", "pos", "get_pos", "onclick", "onscreenclick"}:
            places += [key[1:] for key in world.picture.texts]
        if self.code.names & CLICKS:
            places.append((0, 0) if screen._is_open else (world.window[0] / 2, world.window[1] / 2))
        return [*[("key", key) for key in keys], *[("mouse", place) for place in places[:5]],
                *[("key", arrow) for arrow in ARROWS]]

    def nudged(self, before: Cues, frame: int, depth: int) -> Orders:
        """Tries each key and click at that frame, and then more after those that did something."""
        control = yield from self.attempt(before)
        yield from control.play(frame)
        nudges = self.nudges_now()
        yield from control.play(SECOND // 2)
        usual = control.describe()
        hopeful = []
        for kind, what in nudges if not control.is_over else ():
            if not self.has_work_left():
                break
            # Only Space and Enter turn page after page.
            if what not in ("space", "enter") and any(event[1] == what for _, event in before):
                continue
            cues = [*before, (frame, (kind, what, True)), (frame + FRAMES_OF_A_PRESS, (kind, what, False))]
            attempt = yield from self.attempt(cues)
            yield from attempt.play(frame + SECOND // 2)
            has_done_something = attempt.describe() != usual
            yield from attempt.play(8 * SECOND if has_done_something else SECOND)
            if attempt.does_move():
                return attempt
            hopeful += [cues] if has_done_something and not attempt.is_over else []
        for cues in hopeful[:3] if depth > 1 else ():
            found = yield from self.nudged(cues, frame + 2 * SECOND, depth - 1)
            if found:
                return found

    def best_attempt(self) -> Orders:
        alone = yield from self.attempt([])
        yield from alone.play(15 * SECOND)
        if alone.does_move() or alone.stop:
            return alone
        # A snake that starts at a wall must be steered at once, and an introduction must be waited for.
        for frame, depth in ((SECOND // 2, 3), (2, 1), (6 * SECOND, 2)):
            found = yield from self.nudged([], frame, depth)
            if found:
                return found
        return max(self.attempts, key=lambda attempt: (attempt.stop is not None, attempt.has_said_game_over(),
                                                       attempt.search.change_count()))

    def learn_layout(self, attempt: Attempt) -> Orders:
        """Plays it again, to look at the game just as its snake sets off."""
        layout, search = self.layout, attempt.search
        layout.snakes = search.snakes()
        layout.order = -1 if search.is_head_last(layout.snakes[0]) else 1
        track = search.tracks[layout.snakes[0]]
        again = yield from self.attempt(attempt.cues)
        yield from again.play(track[-2].frame if attempt.does_move() else attempt.frame)
        layout.find_rows()
        layout.find_counters()
        layout.usual_phrases = again.phrases if attempt.does_move() else again.greeting
        spans = self.code.dice_spans(self.machine.variables)
        setting = Setting(screen._is_open, world.window, layout.row_texts(), self.code.numbers,
                          range(COLUMNS) in spans or range(1, COLUMNS - 1) in spans)
        layout.found = find_board(track, layout.order, list(attempt.shapes), setting)
        return layout.is_on_our_board()

    def play_as_the_checks_will(self, attempt: Attempt) -> Orders:
        """Now that the snake is known, a frame ends at each move. Gives the frames before the first move, and
        whether there is one. With none, they are those until the game has stopped, or has had its chance."""
        layout = self.layout
        yield self.machine.beginning
        last_press = max([frame for frame, event in attempt.cues if event[2]], default=0)
        changes: list[tuple[int, bool]] = []
        cells = layout.cells(0)
        frames = 0
        animations: list[float] = []
        most = attempt.frame + 3 * SECOND
        while frames < most and not world.is_over and sum(is_proper for _, is_proper in changes) < 2:
            world.events += [event for frame, event in attempt.cues if frame == frames]
            yield FRAME_MS
            before, cells = cells, layout.cells(0)
            if before and cells != before and frames >= last_press:
                changes.append((frames, is_move(before, cells)))
                animations.append(world.animation_ms)
                # A countdown before the start is no wait between moves.
                world.has_rested = world.has_rested and len(changes) > 1
                if not layout.apple:
                    layout.find_apple()
            frames += 1
        self.is_drawn_slowly = len(animations) > 1 and animations[-1] - animations[-2] > SLOWEST_DRAWING_MS
        if changes and attempt.does_move():
            return next((frame for frame, is_proper in changes if is_proper), changes[0][0]), True
        return frames if world.is_over else min(frames, last_press + 3 * SECOND), False

    def may_have_missed_start(self, signs: list[str]) -> bool:
        return world.has_spun or not self.has_work_left() or "button" in signs

    def find(self) -> Orders:
        """Gives what python_game.cpp reads."""
        layout = self.layout
        attempt = yield from self.best_attempt()
        has_snake = bool(attempt.search.ranked())
        is_ours = has_snake and (yield from self.learn_layout(attempt))
        why = attempt.stop["kind"] if attempt.stop else ""
        cannot_start = why in ("lacks", "too-much") or (why == "error" and (
            attempt.frame < SECOND // 2 or (has_snake and not attempt.does_move())))
        # Its garden is ours, but its snake may be behind a menu or a question that we could not get past.
        if not has_snake and not cannot_start:
            layout.find_rows()
            signs = self.code.signs("", 0)
            is_hidden = world.has_guessed or (bool(layout.rows) and self.may_have_missed_start(signs))
            is_ours = is_hidden and layout.is_on_our_board()
        if not is_ours and not cannot_start:
            return {"kind": "none" if len(self.code.nodes) < FEWEST_NODES_OF_A_GAME else "other"}
        Picture.board = layout.found.board
        World.find_head = layout.head_reader()
        self.machine.first_rows = layout.gardens[0] if layout.gardens else []
        self.machine.find_snake = lambda: layout.numbered_cells(layout.cells(0))
        frames, moves = yield from self.play_as_the_checks_will(attempt)
        # A game whose first apple is out of reach could not be fed. The check of apples rolls them all.
        while self.machine.seed < 8 and layout.is_apple_off_grass():
            self.machine.seed += 1
            frames, moves = yield from self.play_as_the_checks_will(attempt)
        report = self.report()
        if not moves:
            has_ended = world.is_over or attempt.has_said_game_over()
            report["fault"] = "frozen" if why == "frozen" else "ends" if has_ended else "still"
            report["isWatchingClock"] = world.frame_end - world.clock_read_at < 3 * FRAME_MS
            report["isStartInDoubt"] = not why and attempt.search.change_count() == 0 and (
                not has_snake or self.may_have_missed_start(report["signs"]))
        elif self.is_drawn_slowly:
            report["fault"] = "flickers"
        elif any(event[1] == "p" for _, event in attempt.cues):
            report["signs"].append("start-key-p")
        report["isStartChosen"] = any(CHOICE.fullmatch(str(event[1])) for _, event in attempt.cues)
        cues = [[min(frame, frames), event] for frame, event in attempt.cues]
        return {**report, "frames": frames, "cues": cues}

    def report(self) -> dict[str, Any]:
        layout, code = self.layout, self.code
        names = [place.name for place in layout.counters]
        signs = code.signs(layout.rows.name if layout.rows else "", layout.found.board.size)
        signs += ["clock"] * (world.has_polled and code.compares_clock()) + ["wait"] * world.has_rested
        return {"kind": "game", "signs": signs, "gardens": layout.gardens, "nudges": self.nudges_now(),
                "counters": [[place.name + (place.step if place.step[1:-1].isdigit() else ""),
                              place.name in code.shown] for place in layout.counters],
                "lists": [[place.name for place in snake if place] for snake in layout.snakes],
                "goals": code.goals(names), "apple": layout.apple, "first": layout.found.first,
                "isBoardSure": layout.found.is_sure}
