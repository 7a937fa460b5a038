"""The screens and the clock, which both Python games share."""

import math
import random
import unicodedata
from typing import Any

from snake_levels import ENDING, LEVELS, OPENING, PICTURES, SCENERIES, SEED, TITLE, USUAL_SCENERY, tr
from snake_rules import STEPS, Game, puzzle_problem

CRASHES = {"wall": tr("Hit a wall!"), "edge": tr("Hit the edge!"), "self": tr("Hit your own tail!")}
COLOURS = {
    "paper": "#fffffc", "ink": "#22301f", "frame": "#2f7d41", "quiet card": "#f1f3ea", "kerb": "#d81e12",
    "star": "#ffc933", "star edge": "#a86a00", "no star": "#8c8c84",
}
# The ten corners of a star, as steps across and down from its middle.
STAR = [(reach * math.sin(number * math.pi / 5), -reach * math.cos(number * math.pi / 5))
        for number, reach in enumerate([1, 0.5] * 5)]


def new_seed() -> int:
    return SEED or random.randint(1, 2147483646)


def has_ending() -> bool:
    return bool(printable(ENDING).strip())


def scenery_of(level: "dict[str, Any]") -> str:
    """A level that asks for a scenery which this file lacks gets the first that it has."""
    wanted = str(level.get("scenery", USUAL_SCENERY))
    return wanted if wanted in SCENERIES else list(SCENERIES)[0]


def named_food(level: "dict[str, Any]") -> str:
    """Words name only a "mouse" or an "apple" that looks like one. For other food this is empty."""
    food: str = level["rules"]["food"]
    looks_like_it = "food" not in PICTURES and (food == "mouse" or scenery_of(level) == USUAL_SCENERY)
    return food if looks_like_it else ""


def sound_of(game: Game, score_before: int) -> str:
    """What the latest tick did to this snake: "win", "crash", "eat", "portal", or nothing."""
    if game.state != "playing":
        return "win" if game.state == "won" else "crash"
    return "eat" if game.score > score_before else "portal" if game.took_portal else ""


class Play:
    """A person playing every level: the screens and the clock. Times are in milliseconds."""

    def __init__(self) -> None:
        self.screen = "title"  # Or banner, ready, running, frozen, crashed, solved or finished.
        self.deadline: float | None = None  # When the next thing happens by itself.
        self.paused_at: float | None = None
        self.banked = 0  # Apples from the levels that are won.
        self.sounds: list[str] = []  # Those of the latest tick, for a window that can play them.
        for number, level in enumerate(LEVELS, 1):
            if self.problem(level):
                raise SystemExit(tr(f"Level {number} cannot be played.") + " " + self.problem(level))
        self.load(0)

    def problem(self, level: "dict[str, Any]") -> str:
        if "second_start" in level and not level.get("apples"):
            return " ".join([tr('It has a "second_start", but this game was made for one snake.'),
                             tr("Open this file in Snake Garden, and export it again.")])
        turns = ("next-tick", "at-once", "only-when-steered")
        if level["rules"]["turn"] not in turns:
            choices = ", ".join(turns)
            return tr(f'Its "turn" must be one of these: {choices}.')
        return puzzle_problem(level)

    def load(self, index: int) -> None:
        self.index = index
        self.level: dict[str, Any] = LEVELS[index]
        self.game = self.new_game()
        # A steered level has no clock. Each key is one tick.
        self.is_steered = self.game.rules["turn"] == "only-when-steered" and "second_start" not in self.level

    def new_game(self) -> Game:
        return Game(self.level, new_seed())

    def gap(self) -> int:
        return self.game.gap()

    def show(self, screen: str, until: "float | None" = None) -> None:
        self.screen, self.deadline = screen, until

    def announce(self, index: int, now: float) -> None:
        """Show "Level 2!" for a second."""
        self.load(index)
        self.show("banner", now + 1000)

    def begin(self, now: float) -> None:
        if self.is_steered:
            self.show("running")
        elif self.game.rules["wait_for_key"]:
            self.show("ready")
        else:
            self.show("running", now + self.gap())

    def press(self, key: str, now: float) -> None:
        """The keys are U, D, L, R, "pause", "go", "back" and "next"."""
        if key in STEPS and self.screen == "banner" and self.is_steered and self.paused_at is None:
            self.begin(now)  # With no clock to get ready for, a move need not wait for the banner to go.
        if key == "back" and self.is_steered and self.game.take_back():
            self.paused_at = None
            self.show("running")
        elif key == "next" and self.can_move_on():
            self.paused_at = None
            self.move_on(now)
        elif self.paused_at is not None:
            if key in ("pause", "go"):
                if self.deadline is not None:
                    self.deadline += now - self.paused_at  # The pause takes none of the snake's time.
                self.paused_at = None
        elif key == "pause":
            self.pause(now)
        elif key == "go" and self.waits_for_go():
            if self.screen == "finished":
                self.banked, self.index = 0, 0
            if self.screen != "title":
                self.load(self.index)
            if self.screen == "finished" and printable(OPENING).strip():
                self.show("title")  # Whoever plays again may be another child.
            else:
                self.begin(now)
        elif key in STEPS and self.screen in ("ready", "running"):
            turned = self.game.turn(key)
            may_go = turned or key == self.game.heading
            if self.screen == "ready" and may_go:
                self.show("running", now + self.gap())
            if (may_go and self.is_steered) or (turned and self.game.rules["turn"] == "at-once"):
                self.tick(now, now)

    def waits_for_go(self) -> bool:
        return self.screen in ("title", "crashed", "solved", "finished")

    def can_move_on(self) -> bool:
        return self.screen == "solved" and (len(LEVELS) > 1 or has_ending())

    def move_on(self, now: float) -> None:
        if self.index + 1 < len(LEVELS):
            self.banked = self.total()
            self.announce(self.index + 1, now)
        else:
            self.show("finished")

    def pause(self, now: float) -> None:
        if self.paused_at is None and not self.waits_for_go():
            self.paused_at = now

    def look_away(self, now: float) -> None:
        """Another window has the keys. A steered snake waits anyway."""
        if not self.is_steered:
            self.pause(now)

    def update(self, now: float) -> bool:
        """Call this often. Says if anything happened."""
        if self.paused_at is not None or self.deadline is None or now < self.deadline:
            return False
        if now - self.deadline > 1000:  # The computer was asleep.
            self.paused_at, self.deadline = now, now + self.gap()
        elif self.screen == "running":
            self.tick(self.deadline, now)
        else:
            if self.screen == "frozen":
                self.load(self.index)
            self.begin(now)
        return True

    def tick(self, due: float, now: float) -> None:
        score = self.game.score
        self.game.step()
        self.sounds = [sound_of(self.game, score)]
        if self.game.state == "playing":
            self.keep_beat(due, now)
        elif self.game.state == "won" and self.game.apples:
            self.show("solved")
        elif self.game.state == "won":
            self.move_on(now)
        elif self.game.rules["on_crash"] == "restart":
            self.show("frozen", now + 1000)
        else:
            self.show("crashed")

    def keep_beat(self, due: float, now: float) -> None:
        """Counting from when the tick was due keeps the beat. If we are far behind, we do not catch up."""
        if not self.is_steered:
            gap = self.gap()
            self.deadline = due + gap if due + gap >= now else now + gap

    def total(self) -> int:
        return self.banked + (0 if self.game.state == "crashed" else self.game.score)

    def status(self) -> str:
        goal = f"/{self.game.goal}" if self.game.goal else ""
        count = f"{self.game.score}{goal}"
        counters = {"mouse": tr(f"Mice {count}"), "apple": tr(f"Apples {count}")}
        food = counters.get(named_food(self.level), tr(f"Score {count}"))
        return "    ".join([food, tr(f"Total {self.total()}"), tr(f"Level {self.index + 1}")])

    def moves_and_par(self) -> str:
        """For a puzzle."""
        words = [tr(f"Moves {self.game.moves}")]
        if "par" in self.level:
            words.append(tr(f"Par {self.level['par']}"))
        elif "best_found" in self.level:
            words.append(tr(f"Best found {self.level['best_found']}"))
        return "    ".join(words)

    def stars(self) -> "list[bool]":
        """The stars of a solved puzzle, and whether each is earned. With no par there is only one."""
        par = self.level.get("par", self.level.get("best_found"))
        if par is None:
            return [True]
        return [True, self.game.moves <= par + par // 4, self.game.moves <= par]

    def waiting_words(self) -> str:
        """What a steered snake waits for, unless a card says something else."""
        if self.is_steered and self.screen in ("title", "banner", "running") and self.paused_at is None:
            return tr("The snake moves only when you steer.") + " " + tr("Backspace takes a move back.")
        return ""

    def notes(self) -> "list[str]":
        """What the card says below its message."""
        counts_moves = self.game.apples and self.screen not in ("solved", "finished")
        notes = [self.moves_and_par()] if counts_moves else []
        if self.waiting_words():
            notes.append(self.waiting_words())
        elif self.screen == "running" and self.paused_at is None:
            notes.append(tr("P pauses."))
        return notes

    def buttons(self) -> "list[tuple[str, str]]":
        """The card's buttons, each with the key that it stands for."""
        again = [("go", tr("Space: try again"))] if self.screen == "solved" else []
        return again + self.onward_buttons()

    def onward_buttons(self) -> "list[tuple[str, str]]":
        words = tr("Enter: next level") if self.index + 1 < len(LEVELS) else tr("Enter: finish")
        return [("next", words)] if self.can_move_on() else []

    def eaten(self) -> str:
        levels: list[dict[str, Any]] = LEVELS
        # Begin for two
        levels = [level for level in levels if "second_start" not in level]
        # End for two
        foods = [named_food(level) for level in levels]
        mice = [food == "mouse" for food in foods]
        total = self.total()
        if "" in foods:
            return tr(f"Total score: {total}.")
        if all(mice):
            return tr(f"Mice eaten: {total}.")
        return tr(f"Apples and mice eaten: {total}.") if any(mice) else tr(f"Apples eaten: {total}.")

    def message(self) -> "tuple[str, str]":
        """Big words and small words for the card."""
        if self.paused_at is not None:
            return tr("Paused"), tr("P or Space plays on.")
        crash = CRASHES.get(self.game.cause, "")
        back = tr("Backspace takes a move back.") + " " if self.is_steered else ""
        return {
            "title": (TITLE or "Snake Garden", tr("Steer with the arrows. Space or a click starts.")),
            "banner": (tr(f"Level {self.index + 1}!"), self.level["name"]),
            "ready": (tr("Ready?"), tr("Press an arrow key to set off.")),
            "running": ("", ""),
            "frozen": (crash, tr("Starting again...")),
            "crashed": (crash, back + tr("Space tries again.")),
            "solved": (tr("Solved!"), self.moves_and_par()),
            "finished": (tr("You won!"), self.eaten() + "\n" + tr("Space plays again.")),
        }[self.screen]


def number_disc(number: int, size: int) -> "tuple[float, float, float, float]":
    """The disc for an apple's number: how far right of and below the middle of a cell of this size it lies,
    its width and its height. It stays readable beside a tiny cell."""
    height = max(13, min(size / 2, 44))
    width = height * (1.4 if number > 9 else 1)
    return max((size - width) / 2, width / 2 - size / 5), max(size - height, height) / 2, width, height


def is_wide(letter: str) -> bool:
    """Chinese letters, others of that kind, and emoji are twice as wide as the rest."""
    return unicodedata.east_asian_width(letter) in ("W", "F")


def printable(text: str) -> str:
    """The text on one line, without the letters that a window cannot show."""
    return "".join(letter if letter.isprintable() else " " for letter in text.replace("\ufe0f", ""))
