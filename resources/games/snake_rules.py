"""The rules, which both Python games share."""

from typing import Any

from snake_levels import tr

STEPS = {"R": (1, 0), "D": (0, 1), "L": (-1, 0), "U": (0, -1)}
OPPOSITE = {"R": "L", "D": "U", "L": "R", "U": "D"}


def start_cells(start: "dict[str, Any]") -> "list[list[int]]":
    """A snake starts in a straight line behind its head."""
    x, y = start["head"]
    dx, dy = STEPS[start["heading"][0].upper()]
    return [[x - dx * i, y - dy * i] for i in range(start["length"])]


def dice_for(seed: int) -> int:
    """Dice that showed 0 would never show anything else."""
    return seed % 2147483647 or 1


def is_cell(value: Any) -> bool:
    return isinstance(value, (list, tuple)) and [type(part) for part in value] == [int, int]


def puzzle_problem(level: "dict[str, Any]") -> str:
    """Why a level with "apples" cannot be played, or nothing."""
    if level.get("apples", []) == []:
        return ""
    if "second_start" in level:
        return tr('A puzzle has only one snake. Take away its "second_start" or its "apples".')
    apples, rows = level["apples"], level["rows"]
    if not (isinstance(apples, (list, tuple)) and 1 <= len(apples) <= 99 and all(map(is_cell, apples))):
        return tr('Its "apples" must be a list of 1 to 99 cells, such as [[4, 2], [7, 5]].')
    numbers: dict[tuple[int, int], int] = {}
    for number, (x, y) in enumerate(apples, 1):
        if not (1 <= y <= len(rows) and 1 <= x <= len(rows[y - 1])):
            return tr(f"Number {number} is off the board, at column {x}, row {y}.")
        if rows[y - 1][x - 1] != ".":
            return tr(f"Number {number} is not on grass, at column {x}, row {y}.")
        if (x, y) in numbers:
            return tr(f"Numbers {numbers[x, y]} and {number} are both at column {x}, row {y}.")
        if number == 1 and [x, y] in start_cells(level["start"]):
            return tr(f"The first food is under the snake at column {x}, row {y}.")
        numbers[x, y] = number
    for key in ("par", "best_found"):
        if key in level and (type(level[key]) is not int or level[key] < 1):
            return tr(f'Its "{key}" must be a whole number of moves, such as 21, with no quotes.')
    return ""


class Game:
    """One try at one level. It draws nothing. A cell is [column, row], counted from 1."""

    def __init__(self, level: "dict[str, Any]", seed: int) -> None:
        if "second_start" in level:
            raise ValueError('A Game has one snake, but this level has a "second_start".')
        if puzzle_problem(level):
            raise ValueError(puzzle_problem(level))
        self.rows: list[str] = level["rows"]
        self.rules: dict[str, Any] = level["rules"]
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.cells = [[x, y] for y in range(1, self.height + 1) for x in range(1, self.width + 1)]
        self.heading: str = level["start"]["heading"][0].upper()
        self.snake = start_cells(level["start"])  # Head first.
        self.turns: list[str] = []
        self.apples = [list(cell) for cell in level.get("apples", [])]  # Only a puzzle has these.
        self.goal: int = len(self.apples) or self.rules["goal"]
        self.history: list[tuple[str, list[int], list[int] | None, int, int]] = []  # For take_back().
        self.dice = dice_for(seed)
        self.ticks = 0
        self.score = 0
        self.state = "playing"  # Or "won", or "crashed".
        self.cause = ""  # What it crashed into.
        self.took_portal = False  # In the latest tick.
        self.apple: list[int] | None = self.apples[0] if self.apples else self.first_apple()

    @property
    def moves(self) -> int:
        """The ticks so far, without those that were taken back."""
        return self.ticks

    def turn(self, letter: str) -> bool:
        """Press U, D, L or R. Up to two turns wait for their ticks. Says if the turn was taken."""
        last = self.turns[-1] if self.turns else self.heading
        may_reverse = self.ticks == 0 and len(self.snake) == 1 and not self.turns
        if letter not in STEPS or len(self.turns) == 2 or letter == last:
            return False
        if letter == OPPOSITE[last] and not may_reverse:
            return False
        self.turns.append(letter)
        return True

    def step(self) -> None:
        """One tick: the snake moves one cell."""
        if self.state != "playing":
            return
        self.history.append((self.heading, self.snake[-1], self.apple, self.score, self.dice))
        target = self.aim()
        if self.obstacle(target):
            self.crash(self.obstacle(target))
        else:
            self.move(target)
            if target == self.apple:
                self.eat()

    def take_back(self) -> bool:
        """Undo the last tick, even a crash, but not a win. Says if a tick was undone."""
        if not self.history or self.state == "won":
            return False
        self.heading, tail, self.apple, score, self.dice = self.history.pop()
        if self.state == "playing":  # A snake that crashed did not move.
            self.snake.pop(0)
            if score == self.score:  # A snake that ate kept its tail.
                self.snake.append(tail)
        self.score, self.state, self.cause = score, "playing", ""
        self.ticks -= 1
        self.turns.clear()
        return True

    def aim(self) -> "list[int]":
        """Begin a tick: take the oldest waiting turn, and find the cell that the head goes to."""
        self.ticks += 1
        if self.turns:
            self.heading = self.turns.pop(0)
        target = self.ahead(self.snake[0], self.heading)
        entered = []
        while self.tile(target) in ("O", "P", "Q", "R"):
            if target in entered:
                raise ValueError(tr(f"The portal at {target} leads round in a circle."))
            entered.append(target)
            target = self.ahead(self.partner(target), self.heading)
        self.took_portal = bool(entered)
        return target

    def obstacle(self, target: "list[int]") -> str:
        """What the head would crash into there, or nothing."""
        if self.tile(target) == "edge":
            return "edge"
        if self.tile(target) == "#":
            return "wall"
        # The head may follow the tail, which moves on unless the snake eats.
        if target in (self.snake if target == self.apple else self.snake[:-1]):
            return "self"
        return ""

    def crash(self, cause: str) -> None:
        self.state, self.cause = "crashed", cause

    def move(self, target: "list[int]") -> None:
        self.snake.insert(0, target)
        if target != self.apple:
            self.snake.pop()

    def gap(self) -> int:
        """Milliseconds between ticks. Each apple makes the game faster."""
        floor = min(self.rules["min_gap_ms"], self.rules["gap_ms"])
        return int(max(floor, self.rules["gap_ms"] - self.rules["speedup_ms"] * self.score))

    def tile(self, cell: "list[int]") -> str:
        x, y = cell
        return self.rows[y - 1][x - 1] if 1 <= x <= self.width and 1 <= y <= self.height else "edge"

    def deadly_sides(self, cell: "list[int]") -> "list[tuple[int, int]]":
        """The steps that would crash off the board from this cell."""
        if self.rules["edges"] == "wrap" or self.tile(cell) == "#":
            return []
        return [(dx, dy) for dx, dy in STEPS.values() if self.tile([cell[0] + dx, cell[1] + dy]) == "edge"]

    def ahead(self, cell: "list[int]", heading: str) -> "list[int]":
        dx, dy = STEPS[heading]
        x, y = cell[0] + dx, cell[1] + dy
        if self.rules["edges"] == "wrap":
            return [(x - 1) % self.width + 1, (y - 1) % self.height + 1]
        return [x, y]

    def partner(self, portal: "list[int]") -> "list[int]":
        for cell in self.cells:
            if cell != portal and self.tile(cell) == self.tile(portal):
                return cell
        raise ValueError(tr(f"The portal at {portal} needs a partner with the same letter."))

    def eat(self, *others: "list[list[int]]") -> None:
        """Score, and land a new apple. Random apples keep clear of this snake, and of any others."""
        self.score += 1
        free = self.free_grass(*others)
        if self.score == self.goal or not (free or self.apples):
            self.state, self.apple = "won", None
        elif self.apples:
            self.apple = self.apples[self.score]  # If it is under the snake, it waits there.
        else:
            self.apple = self.roll(free)

    def apples_left(self) -> "list[tuple[int, list[int]]]":
        """The number and the cell of each apple that a puzzle still has. The next to eat comes last."""
        return list(enumerate(self.apples, 1))[self.score:][::-1]

    def free_grass(self, *others: "list[list[int]]") -> "set[tuple[int, int]]":
        grass = {(x, y) for x, y in self.cells if self.rows[y - 1][x - 1] == "."}
        return grass - {(x, y) for snake in [self.snake, *others] for x, y in snake}

    def first_apple(self, *others: "list[list[int]]") -> "list[int]":
        rule = self.rules["first_apple"]
        if not isinstance(rule, str):
            return list(rule)
        free = off_line = self.free_grass(*others)
        for snake in [self.snake, *others]:
            head = snake[0]
            off_line = {(x, y) for x, y in off_line if x != head[0] and y != head[1]}
        return self.roll(off_line if rule == "off-line" and off_line else free)

    def roll(self, allowed: "set[tuple[int, int]]") -> "list[int]":
        """Pick cells until one is allowed. The same seed always picks the same cells."""
        while allowed:
            self.dice = self.dice * 48271 % 2147483647
            x, y = self.cells[self.dice % len(self.cells)]
            if (x, y) in allowed:
                return [x, y]
        raise ValueError(tr("The level needs some free grass for the food."))
