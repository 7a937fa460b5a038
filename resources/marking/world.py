"""All that a game can reach: a pretend clock, keys, dice and a picture.

Time goes in frames, and passes only while the game waits. A frame shows at most one move, as in Scratch.
"""

from __future__ import annotations

import random
from typing import Any, Callable, NoReturn

from picture import Picture
from snapshots import FlatDict, FlatList

# A loop that looks at the clock, and rests no longer than this, gets one turn in each frame.
LONGEST_POLL_MS = 20
LAPS_OF_A_FREEZE = 100_000
ANSWER_MS = 3000


class Leave(BaseException):
    """Unwinds the game. A game that catches it gets it again at its next lap or wait."""


def nothing() -> None:
    """What is left to do after most waits."""


class Dice(random.Random):
    """Its whole state is in its attributes, where a snapshot finds it."""

    def __init__(self) -> None:
        self.state = 1
        self.gauss_next = None
        # Shares of their range at which the next rolls of a column and of a row come up.
        self.loads: list[float] = []

    def seed(self, number: Any = None, version: int = 2) -> None:
        self.state = (number if isinstance(number, int) else self.state) * 7919 % 2147483646 + 1

    def random(self) -> float:
        self.state = self.state * 48271 % 2147483647
        return self.state / 2147483647

    def _randbelow(self, count: int) -> int:
        if count <= 0:
            raise IndexError("Cannot choose from an empty sequence")
        if self.loads and 9 < count <= 20:
            return int(self.loads.pop(0 if count > 12 else -1) * count)
        return int(self.random() * count)


class World:
    """Each wait names `then`: what its caller still has to do, should the game be taken up again there."""

    # These belong to whoever runs the game. The first gives the next frame's length.
    end_frame: Callable[[], float]
    find_head: Callable[[], Any]
    acts_on_answer = False

    def __init__(self) -> None:
        self.picture = Picture()
        self.dice = Dice()
        # Each is ("key", name, is down) or ("mouse", (x, y), is down).
        self.events = FlatList()
        self.window = (0, 0)
        self.printed = ""
        # What functions with an lru_cache have answered.
        self.answers = FlatDict()
        self.first_garden: list[str] | None = None

        self.now = self.frame_end = self.deadline = 0.0
        self.then: Callable[[], Any] = nothing
        # How long a move has been held back for its frame to end. The next rest is that much shorter.
        self.credit = 0.0
        self.head: Any = None
        self.move_ms = 0.0
        self.has_moved = self.has_shown_move = self.has_run = self.has_looked = self.has_read_clock = False
        # It has read the clock since its last question.
        self.is_timing = False
        self.laps = self.looking_laps = 0

        # What has been seen of the game.
        self.has_rested = self.has_polled = self.has_spun = self.has_guessed = self.is_staged = False
        self.speed_sums = 0
        self.animation_ms = self.clock_read_at = 0.0
        self.tk_error: Any = None
        self.is_over = self.is_leaving = False
        self.stop: dict[str, Any] | None = None
        # What Snake Garden has been told of this run so far.
        self.reported = FlatDict()

    def halt(self, why: str, name: str = "") -> NoReturn:
        """Ends the game for a reason that is no error of Python's."""
        if not self.is_leaving:
            self.stop = {"kind": why, "name": name}
        self.leave()

    def leave(self) -> NoReturn:
        self.is_leaving = True
        raise Leave

    def notice_move(self) -> None:
        head = World.find_head()
        if head != self.head:
            self.head, self.has_moved = head, True
            self.now += self.move_ms

    def clock(self) -> float:
        if self.move_ms:
            self.notice_move()
        self.has_looked = self.has_read_clock = self.is_timing = True
        self.clock_read_at = self.now
        self.credit = 0
        return self.now

    def await_answer(self, is_acted_on: bool) -> None:
        """Only a game that has read the clock can tell how long it took, so no other is held up."""
        self.now += ANSWER_MS * self.is_timing
        self.has_looked, self.is_timing = True, False
        self.has_guessed = self.has_guessed or is_acted_on

    def rest(self, ms: float, then: Callable[[], Any] = nothing) -> None:
        self.notice_move()
        deadline = self.now + max(0, ms - self.credit)
        self.rest_until(deadline, ms, then)

    def is_poll(self, period: float) -> bool:
        return period <= LONGEST_POLL_MS and (self.has_read_clock or self.has_polled)

    def end_of_poll(self) -> float:
        """Showing a move has already waited for the frame to end."""
        return self.now + 1 if self.has_shown_move else self.frame_end

    def rest_until(self, deadline: float, period: float, then: Callable[[], Any]) -> None:
        self.has_rested = self.has_rested or period > 0
        self.has_spun = False
        self.credit = 0
        if self.is_poll(period):
            self.has_polled = True
            deadline = self.end_of_poll()
        elif self.has_moved and deadline < self.frame_end:
            self.credit = self.frame_end - deadline
            deadline = self.frame_end
        self.has_read_clock = self.has_shown_move = False
        self.pause_until(max(deadline, self.now + 1), then)

    def show(self, then: Callable[[], Any] = nothing) -> None:
        """The picture goes onto the screen."""
        self.picture.is_shown = self.has_looked = True
        self.notice_move()
        if self.has_moved:
            self.credit += max(0, self.frame_end - self.now)
            self.has_shown_move = True
            self.pause_until(max(self.frame_end, self.now), then)

    def lap(self) -> None:
        """At the top of each `while`. A loop that only looks at the clock or the keys lets time pass too."""
        self.laps += 1
        if self.is_leaving:
            raise Leave
        if self.laps > LAPS_OF_A_FREEZE:
            self.halt("frozen")
        if not self.has_looked:
            return
        self.has_looked = False
        self.looking_laps += 1
        if self.looking_laps > 1:
            self.notice_move()
            if self.has_moved or self.looking_laps > 3:
                self.has_polled = self.has_polled or self.has_read_clock
                self.has_spun = self.has_spun or not self.has_read_clock
                self.pause_until(max(self.frame_end, self.now), nothing)

    def pause_until(self, deadline: float, then: Callable[[], Any]) -> None:
        if self.is_leaving:
            raise Leave
        self.deadline, self.then, self.has_run = deadline, then, True
        self.laps = self.looking_laps = 0
        while deadline >= self.frame_end - 1e-6:
            length = World.end_frame()
            self.frame_end += length
            self.tk_error = None
            self.has_moved = False
        self.now = max(self.now, deadline)

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...], then: Callable[[], Any]) -> None:
        """The one way in which a stand-in calls the game. A snapshot finds `then` on the stack."""
        function(*arguments)


world = World()
