"""Levels for two. A game that has none leaves this file out."""

from typing import Any

from snake_levels import LEVELS, tr
from snake_play import COLOURS, Play, has_ending, new_seed, sound_of
from snake_rules import STEPS, Game, dice_for, puzzle_problem, start_cells

NAMES = {1: tr("Blue"), 2: tr("Orange")}
WHOSE_KEYS = tr("Blue steers with the arrows, and Orange with W A S D.")
COLOURS.update({"spark": "#ffd93b"})


class Duel:
    """One round of a level for two. Both snakes move in the same tick, so neither is ever first."""

    def __init__(self, level: "dict[str, Any]", seed: int) -> None:
        if second_start_problem(level):
            raise ValueError(second_start_problem(level))
        # Each snake moves by the rules of a Game of its own. The two share the apple and the dice.
        self.blue = Game({"rows": level["rows"], "rules": level["rules"], "start": level["start"]}, seed)
        self.orange = Game({"rows": level["rows"], "rules": level["rules"], "start": second(level)}, seed)
        self.players = {1: self.blue, 2: self.orange}
        self.snakes = [self.blue.snake, self.orange.snake]
        self.scores = [0, 0]
        self.state = "playing"  # Or "over".
        self.winner: int | None = None  # In the end 1 or 2, or 0 for a draw.
        self.blue.dice = dice_for(seed)  # Roll the first apple afresh, clear of both snakes.
        self.blue.apple = self.blue.first_apple(self.orange.snake)
        self.share_apple(self.blue, self.orange)

    def turn(self, player: int, letter: str) -> bool:
        """Player 1 or 2 presses U, D, L or R. Says if the turn was taken."""
        return self.players[player].turn(letter)

    def step(self) -> None:
        """One tick. Both snakes aim, then both look for a crash, and only then do they move."""
        if self.state != "playing":
            return
        blue, orange = self.blue, self.orange
        blue_target, orange_target = blue.aim(), orange.aim()
        self.check(blue, blue_target, orange, orange_target)
        self.check(orange, orange_target, blue, blue_target)
        if blue.cause and orange.cause:
            longer_wins = blue.rules.get("both_crash") == "longer-wins"
            self.end(who_has_more(len(blue.snake), len(orange.snake)) if longer_wins else 0)
        elif blue.cause or orange.cause:
            self.end(2 if blue.cause else 1)
        else:
            blue.move(blue_target)
            orange.move(orange_target)
            if blue_target == self.apple:
                self.feed(blue, orange)
            elif orange_target == self.apple:
                self.feed(orange, blue)

    def gap(self) -> int:
        """Milliseconds between ticks. The higher score sets the speed."""
        return min(self.blue.gap(), self.orange.gap())

    def check(self, own: Game, target: "list[int]", other: Game, other_target: "list[int]") -> None:
        """Crash this snake if something is in its way."""
        cause = own.obstacle(target)
        swapping = target == other.snake[0] and other_target == own.snake[0]
        # The other tail moves on too, unless its snake eats.
        other_body = other.snake if other_target == self.apple else other.snake[:-1]
        if cause in ("wall", "edge"):
            own.crash(cause)
        elif target == other_target or swapping:
            own.crash("head-on")
        elif cause == "self":
            own.crash("self")
        elif target in other_body:
            own.crash("other")

    def feed(self, eater: Game, other: Game) -> None:
        eater.eat(other.snake)
        self.share_apple(eater, other)
        self.scores = [self.blue.score, self.orange.score]
        if eater.state == "won":
            self.end(who_has_more(self.blue.score, self.orange.score))

    def share_apple(self, roller: Game, other: Game) -> None:
        self.apple = other.apple = roller.apple
        other.dice = roller.dice

    def end(self, winner: int) -> None:
        self.state, self.winner = "over", winner


def who_has_more(blue: int, orange: int) -> int:
    if blue == orange:
        return 0
    return 1 if blue > orange else 2


def second(level: "dict[str, Any]") -> "dict[str, Any]":
    """The second snake's start. Only its head must be given."""
    return {"heading": "right", "length": 3, **level["second_start"]}


def second_start_problem(level: "dict[str, Any]") -> str:
    """Why the second snake cannot start, or nothing."""
    if "head" not in level.get("second_start", {}):
        return tr('A level for two needs a "second_start" with a "head".')
    if level.get("apples"):
        return puzzle_problem(level)
    rows = level["rows"]
    for x, y in start_cells(second(level)):
        if not (1 <= y <= len(rows) and 1 <= x <= len(rows[0]) and rows[y - 1][x - 1] in ".:"):
            return tr(f"The second snake has no room at column {x}, row {y}.")
        if [x, y] in start_cells(level["start"]):
            return tr(f"The two snakes start on top of each other at column {x}, row {y}.")
        if [x, y] == list(level["rules"]["first_apple"]):
            return tr(f"The first food is under the second snake at column {x}, row {y}.")
    return ""


def crash_of(player: int, cause: str) -> str:
    """What this snake crashed into, if it was not head-on."""
    name = NAMES[player]
    return {
        "wall": tr(f"{name} hit a wall."),
        "edge": tr(f"{name} hit the edge."),
        "self": tr(f"{name} hit its own tail."),
        "other": tr("Blue ran into Orange.") if player == 1 else tr("Orange ran into Blue."),
    }.get(cause, "")


def verdict(duel: Duel) -> "tuple[str, str]":
    """Who won the round, and why."""
    winner = NAMES.get(duel.winner or 0)
    crashes = [crash_of(player, game.cause) for player, game in duel.players.items()]
    reasons = [crash for crash in crashes if crash]
    if duel.blue.cause == "head-on":
        reasons.append(tr("They crashed head-on."))
    if winner and duel.blue.cause and duel.orange.cause:
        reasons.append(tr("The longer snake wins."))
    if not reasons:
        reached = duel.blue.rules["goal"] == max(duel.scores)
        reasons.append(tr(f"{winner} reached the goal first.") if reached else tr("The garden is full."))
    return tr(f"{winner} wins!") if winner else tr("A draw!"), " ".join(reasons)


class DuelPlay(Play):
    """Play, for a pack with levels for two. On those, self.game is Blue's, and a round ends on "over"."""

    def __init__(self) -> None:
        self.rounds = [0, 0]  # How many Blue and Orange have won.
        super().__init__()

    def problem(self, level: "dict[str, Any]") -> str:
        return second_start_problem(level) if "second_start" in level else super().problem(level)

    def new_game(self) -> Game:
        self.duel = Duel(self.level, new_seed()) if "second_start" in self.level else None
        self.awaited = {1, 2}  # The players who have not pressed a key yet.
        return self.duel.blue if self.duel else super().new_game()

    def gap(self) -> int:
        return self.duel.gap() if self.duel else super().gap()

    def press(self, key: str, now: float) -> None:
        """There are four more keys: Orange's U2, D2, L2 and R2."""
        letter, player = (key[0], 2) if key.endswith("2") else (key, 1)
        if key == "go" and self.screen == "finished":
            self.rounds = [0, 0]
        if not self.duel or letter not in STEPS:
            super().press(letter, now)
        elif self.paused_at is None and self.screen in ("ready", "running"):
            if self.screen == "ready":  # Whoever waits may fidget, so only the latest key counts.
                self.duel.players[player].turns.clear()
            if self.duel.turn(player, letter) or letter == self.duel.players[player].heading:
                self.awaited.discard(player)
            if self.screen == "ready" and not self.awaited:
                self.show("running", now + self.gap())

    def waits_for_go(self) -> bool:
        return self.screen == "over" or super().waits_for_go()

    def can_move_on(self) -> bool:
        if not self.duel:
            return super().can_move_on()
        has_more = self.index + 1 < len(LEVELS) or has_ending()
        return self.duel.state == "over" and self.screen != "finished" and has_more

    def tick(self, due: float, now: float) -> None:
        if not self.duel:
            return super().tick(due, now)
        blue, orange = self.duel.scores
        self.duel.step()
        sounds = {sound_of(self.duel.blue, blue), sound_of(self.duel.orange, orange)}
        self.sounds = sorted(sounds & {"crash", "win"} or sounds)
        if self.duel.winner:
            self.rounds[self.duel.winner - 1] += 1
        if self.duel.state == "playing":
            self.keep_beat(due, now)
        elif self.game.rules["on_crash"] == "restart" and (self.duel.blue.cause or self.duel.orange.cause):
            self.show("frozen", now + 1000)
        else:
            self.show("over")

    def total(self) -> int:
        return self.banked if self.duel else super().total()

    def status(self) -> str:
        if not self.duel:
            return super().status()
        goal = f"/{self.game.rules['goal']}" if self.game.rules["goal"] else ""
        blue, orange = self.duel.scores
        return f"{NAMES[1]} {blue}{goal}    {NAMES[2]} {orange}{goal}    " + tr(f"Level {self.index + 1}")

    def message(self) -> "tuple[str, str]":
        if self.duel and self.paused_at is None:
            if self.screen == "finished":
                return tr("The end"), self.rounds_won() + "\n" + tr("Space plays again.")
            if self.duel.state == "over":
                return verdict(self.duel)
            if self.screen == "title":
                return super().message()[0], tr("Space or a click starts.")
            if self.screen == "ready" and len(self.awaited) == 2:
                return tr("Ready?"), tr("Each of you, press one of your keys to set off.")
            if self.screen == "ready":
                return tr("Ready?"), (tr("Waiting for Blue to press a key.") if 1 in self.awaited
                                      else tr("Waiting for Orange to press a key."))
        return super().message()

    def rounds_won(self) -> str:
        return tr(f"Rounds won: Blue {self.rounds[0]}, Orange {self.rounds[1]}.")

    def notes(self) -> "list[str]":
        if not self.duel or self.screen == "finished":
            return super().notes()
        return [self.rounds_won() if self.screen in ("over", "frozen") else WHOSE_KEYS] + super().notes()

    def buttons(self) -> "list[tuple[str, str]]":
        if not self.duel:
            return super().buttons()
        return ([("go", tr("Space: go again"))] if self.screen == "over" else []) + self.onward_buttons()


def bumps(duel: Duel) -> "list[list[float]]":
    """The tip of each nose that crashed, as a column and a row."""
    return [[game.snake[0][axis] + STEPS[game.heading][axis] / 2 for axis in (0, 1)]
            for game in duel.players.values() if game.cause]
