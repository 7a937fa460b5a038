"""What a game's code shows. It tells which steps were begun, and never whether they work."""

from __future__ import annotations

import ast
import math
import re
from typing import Any, Iterable

from answers import QUESTIONS
from guards import names_bound_in
from mistakes import line_that_sets_locally
from places import Place, is_garden, is_number
from resuming import name_called, own_nodes, wrapped

CLOCKS = {"time", "time_ns", "perf_counter", "monotonic", "get_ticks"}
CLICKS = {"onclick", "onscreenclick", "MOUSEBUTTONDOWN", "MOUSEBUTTONUP", "mouse"}
ARROWS = ("right", "down", "up", "left")


def name_of(node: Any) -> str:
    """The last name in `score`, `self.score` and `rules["goal"]`."""
    if isinstance(node, ast.Subscript):
        key = next((part.value for part in ast.walk(node.slice) if isinstance(part, ast.Constant)), None)
        return key if isinstance(key, str) else ""
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {name_of(part) for node in nodes for part in ast.walk(node)} - {""}


def numbers_in(nodes: Iterable[ast.AST]) -> set[float]:
    return {part.value for node in nodes for part in ast.walk(node)
            if isinstance(part, ast.Constant) and is_number(part.value)}


def is_speed_sum(node: ast.AST) -> bool:
    """As in "0.25 - 0.01 * len(xs)"."""
    if not isinstance(node, ast.BinOp) or not isinstance(node.op, (ast.Add, ast.Sub)):
        return False
    start, rate = node.left, node.right
    return (isinstance(start, ast.Constant) and type(start.value) is float and 0 < start.value < 2
            and isinstance(rate, ast.BinOp) and isinstance(rate.op, (ast.Mult, ast.Div))
            and 0 not in numbers_in([rate]) and bool(names_in([rate]) & {"len", "score", "max"}))


def is_formatting(node: ast.AST) -> bool:
    """As in "Score: %d" % score."""
    return isinstance(node, ast.BinOp) and isinstance(getattr(node.left, "value", None), str)


class Marker(ast.NodeTransformer):
    """Lets us see a speed being worked out, and put other rows in place of the first garden."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        return wrapped("sum", node) if is_speed_sum(node) else self.generic_visit(node)

    def visit_List(self, node: ast.List) -> ast.AST:
        is_rows = is_garden([getattr(item, "value", None) for item in node.elts])
        return wrapped("garden", node) if is_rows else self.generic_visit(node)


class Code:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self.nodes = nodes
        self.texts = [node.value for node in nodes
                      if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        self.names = {name_of(node) for node in nodes}
        self.numbers = numbers_in(nodes[:1])
        self.comparisons = [node for node in nodes if isinstance(node, ast.Compare)]
        self.assignments = [node for node in nodes if isinstance(node, ast.Assign)]
        self.parts_set = {name_of(node) for node in nodes
                          if isinstance(node, (ast.Attribute, ast.Subscript))
                          and isinstance(node.ctx, ast.Store)}
        self.has_speed_sum = any(map(is_speed_sum, nodes))
        self.keys = self.keys_named()
        self.wordings = [node for node in nodes if isinstance(node, ast.JoinedStr) or is_formatting(node)
                         or name_called(node) in ("str", "format", "print")]
        self.shown = names_in(self.wordings)
        self.rolled = {name for node in self.assignments
                       if names_in([node.value]) & {"randint", "randrange", "choice"}
                       for name in names_in(node.targets)}

    def keys_named(self) -> list[str]:
        words = [text.lower() for text in self.texts if text not in ("O", "#")]
        words += [name.split("_", 1)[1].lower() for name in self.names if re.match("K(SCAN)?_", name)]
        words += ["w", "a", "s", "d"] * any("wasd" in word for word in words)
        words = ["enter" if word == "return" else word for word in words]
        return sorted({word for word in words
                       if word in (*ARROWS, "space", "enter") or re.fullmatch("[a-z0-9]", word)})

    def keys_to_try(self) -> list[str]:
        """Where keys go by their scancodes, a text of one letter is no key. It would crowd out real ones."""
        has_scancodes = any(name.startswith("KSCAN_") for name in self.names)
        if not has_scancodes or self.names & {"unicode", "key_code"}:
            return self.keys
        return [key for key in self.keys
                if len(key) > 1 or self.names & {"K_" + key, "KSCAN_" + key.upper()}]

    def dice_spans(self, variables: dict[str, Any]) -> list[range]:
        """What each randint and randrange can roll, where numbers and the game's globals tell."""
        def value_of(node: ast.AST) -> Any:
            if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
                sign = 1 if isinstance(node.op, ast.Add) else -1
                return value_of(node.left) + sign * value_of(node.right)
            value = node.value if isinstance(node, ast.Constant) else variables.get(name_of(node))
            return value if type(value) is int and abs(value) < 10_000 else math.nan

        spans = []
        for node in self.nodes:
            if isinstance(node, ast.Call) and name_called(node) in ("randint", "randrange"):
                ends = [0, *map(value_of, node.args)][-2:]
                if len(node.args) in (1, 2) and not math.isnan(sum(ends)):
                    spans.append(range(ends[0], ends[1] + (name_called(node) == "randint")))
        return spans

    def shows_length_of(self, lists: Iterable[Place | None]) -> bool:
        measured = names_in(part for node in self.wordings for part in ast.walk(node)
                            if name_called(part) == "len")
        return any(place and place.name in measured for place in lists)

    def rolls_without_global(self) -> bool:
        """A function rolls a place, keeps it to itself, and leaves the game's own variable as it was."""
        module = self.nodes[0]
        outside = self.rolled & names_bound_in(list(own_nodes(module)))
        return any(line_that_sets_locally(name, [function]) for name in outside for function in self.nodes
                   if isinstance(function, ast.FunctionDef)
                   and not any(isinstance(node, ast.Return) and node.value for node in ast.walk(function)))

    def has_our_edges(self) -> bool:
        return {16, 12} <= numbers_in(self.comparisons) or self.wraps()

    def wraps(self) -> bool:
        return self.has_operator(ast.Mod, 16) and self.has_operator(ast.Mod, 12)

    def has_operator(self, kind: type, number: float) -> bool:
        """As in "c % 16", or "c %= 16"."""
        operands = [node.right if isinstance(node, ast.BinOp) else node.value for node in self.nodes
                    if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, kind)]
        return any(isinstance(operand, ast.Constant) and operand.value == number for operand in operands)

    def is_set_again(self, name: str) -> bool:
        """It is given a value that is no typed list."""
        return any(name in map(name_of, [part for target in node.targets for part in ast.walk(target)])
                   and not isinstance(node.value, ast.List) and name_called(node.value) != "$garden"
                   for node in self.assignments)

    def indexes_into(self, name: str) -> set[str]:
        return names_in(node.slice for node in self.nodes
                        if isinstance(node, ast.Subscript) and name_of(node.value) == name)

    def compares_clock(self) -> bool:
        clocks = set(CLOCKS)
        for node in self.nodes:
            if isinstance(node, ast.FunctionDef) and isinstance(node.body[-1], ast.Return) and (
                    {name_called(part) for part in ast.walk(node.body[-1])} & CLOCKS):
                clocks.add(node.name)
        read = {name for node in self.assignments
                if {name_called(part) for part in ast.walk(node.value)} & clocks
                for name in names_in(node.targets)}
        return bool(names_in(self.comparisons) & (clocks | read))

    def looks_for_portals(self) -> bool:
        """A zero that was typed for the letter counts too."""
        def compared_with(*letters: str) -> set[str]:
            return {name_called(node.left) or name_of(node.left) for node in self.comparisons
                    if getattr(node.comparators[0], "value", None) in letters}

        return "O" in self.texts or bool(compared_with("0", "o") & compared_with("#"))

    def paints(self, rows_name: str, cell_size: float) -> bool:
        has_clicks = bool(self.names & CLICKS)
        rewrites_row = any(isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)
                           and rows_name in names_in([node.value]) for node in self.nodes)
        finds_cell = self.has_operator(ast.FloorDiv, cell_size)
        return bool(rows_name) and has_clicks + rewrites_row + finds_cell > 1

    def signs(self, rows_name: str, cell_size: float) -> list[str]:
        """Spelt as python_game.cpp has them. Those of the clock need the game to be seen running."""
        paints = self.paints(rows_name, cell_size)
        shown = {
            "arrows": any(arrow in self.keys for arrow in ARROWS[1:3]),
            "second-keys": sum(letter in self.keys for letter in "wasd") > 2,
            "dice": "random" in names_bound_in(self.nodes) or bool(self.rolled),
            "lost-roll": self.rolls_without_global(),
            "wall-letter": "#" in self.texts,
            "wall-builder": self.texts.count("#") > 1,
            "speed-sum": self.has_speed_sum,
            "wrap": self.wraps() or any(getattr(node, "name", "") == "wrap" for node in self.nodes),
            "portal-letter": self.looks_for_portals(),
            "pause-key": "p" in self.keys,
            "painting": paints,
            "question": self.names & QUESTIONS,
            "button": self.names & {"collidepoint", "unicode"} or (self.names & CLICKS and not paints),
        }
        return [sign for sign, is_shown in shown.items() if is_shown]

    def goals(self, counters: list[str]) -> list[list[Any]]:
        """Each comparison of a counter: its index, and the other counter's or -1, and the typed number."""
        copies = [{name_of(node.targets[0]), name_of(node.value)} for node in self.assignments
                  if name_of(node.value)]
        found = []
        for node in self.comparisons:
            sides = [node.left, node.comparators[0]]
            for own, other in (sides, sides[::-1]):
                # A best score is compared only to be set.
                if name_of(own) not in counters or {name_of(other), name_of(own)} in copies:
                    continue
                if name_of(other) in counters:
                    found.append([counters.index(name_of(own)), counters.index(name_of(other)), 0])
                elif isinstance(other, ast.Constant) and is_number(other.value) and abs(other.value) < 1e9:
                    found.append([counters.index(name_of(own)), -1, other.value])
        return found
