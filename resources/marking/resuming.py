"""Rewrites a game so that it can be taken up again at a wait, as often as the checks like.

Python cannot copy a stack. So before each statement that may wait, the game notes its number in `$at`, and
each function that may wait keeps its variables in cells, which `$scope` holds. To go on from there, we
compile the rest of that function. Names with a $ cannot clash with a pupil's.
"""

from __future__ import annotations

import ast
import copy
import itertools
import types
from typing import Any, Iterator, NamedTuple

FILE_NAME = "game.py"
WAITS = {"sleep", "tick", "tick_busy_loop", "wait", "delay", "update", "flip", "mainloop", "done",
         "exitonclick", "Beep", "$lap"}


class Walk:
    """The place of a `for` in its items, where a snapshot finds it."""

    def __init__(self, items: Any, may_be_generator: bool) -> None:
        is_sequence = isinstance(items, (list, tuple, range, str))
        # A generator must get its turns between the loop's, though no snapshot can then be taken.
        self.source = iter(items) if may_be_generator and not is_sequence else None
        self.items = items if is_sequence else [] if self.source else list(items)
        self.index = 0

    def advance(self) -> bool:
        if self.source:
            self.items, self.index = list(itertools.islice(self.source, 1)), 0
            self.source = self.source if self.items else None
        self.index += 1
        return self.index <= len(self.items)

    def item(self) -> Any:
        return self.items[self.index - 1]


class Site(NamedTuple):
    """A statement that may wait."""

    function: ast.FunctionDef | None
    statement: ast.stmt
    lines: range
    uses_answer: bool


def written(code: str, like: ast.AST) -> list[Any]:
    """Statements at the line of another. S_ in a name stands for $."""
    body = ast.parse(code).body
    for node in [node for statement in body for node in ast.walk(statement)]:
        node.lineno = node.end_lineno = like.lineno
        node.col_offset = node.end_col_offset = 0
        if isinstance(node, ast.Name):
            node.id = node.id.replace("S_", "$")
    return body


def wrapped(name: str, value: ast.expr) -> ast.Call:
    call: ast.Call = written(f"S_{name}()", value)[0].value
    call.args = [value]
    return call


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Those that run when it does, which leaves out the insides of its functions."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (ast.FunctionDef, ast.Lambda, ast.ClassDef)):
            yield from own_nodes(child)


def name_called(node: ast.AST) -> str:
    if not isinstance(node, ast.Call):
        return ""
    return node.func.attr if isinstance(node.func, ast.Attribute) else getattr(node.func, "id", "")


def part_run_first(value: ast.AST) -> ast.AST | None:
    if isinstance(value, ast.BoolOp):
        return value.values[0]
    return getattr(value, "operand", None) or getattr(value, "left", None)


def with_inner_call(value: Any) -> Any:
    """The same expression, with its first call taken up where it was left."""
    if isinstance(value, ast.Call):
        return written("S_inner()", value)[0].value
    twin = copy.copy(value)
    if isinstance(value, ast.BoolOp):
        twin.values = [with_inner_call(value.values[0]), *value.values[1:]]
    else:
        field = "operand" if isinstance(value, ast.UnaryOp) else "left"
        setattr(twin, field, with_inner_call(getattr(value, field)))
    return twin


class Rewriter:
    def __init__(self, tree: ast.Module, nodes: list[ast.AST]) -> None:
        self.tree = tree
        self.sites: list[Site] = []
        self.rests: dict[int, types.CodeType] = {}
        self.waits = set(WAITS)
        self.walk_count = 0
        self.has_generators = any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes)
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        classes = {id(member): node.name for node in nodes if isinstance(node, ast.ClassDef)
                   for member in node.body}
        calls = [{"$lap" if isinstance(node, ast.While) else name_called(node)
                  for node in own_nodes(function)} for function in functions]
        count = 0
        while count < len(self.waits):
            count = len(self.waits)
            self.waits |= {classes.get(id(function), "") if function.name == "__init__" else function.name
                           for function, called in zip(functions, calls) if called & self.waits} - {""}
        for number, (function, called) in enumerate(zip(functions, calls)):
            if called & self.waits:
                self.rewrite_function(function, number)
        tree.body = self.rewritten(tree.body, None)

    def may_wait(self, node: ast.AST) -> bool:
        return any(isinstance(part, ast.While) or name_called(part) in self.waits
                   for part in [node, *own_nodes(node)])

    def rewrite_function(self, function: ast.FunctionDef, number: int) -> None:
        parts = list(own_nodes(function))
        declared = [copy.copy(node) for node in parts if isinstance(node, (ast.Global, ast.Nonlocal))]
        function.body = self.rewritten(function.body, function)
        if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in parts):
            function.body[:0] = declared
            return
        # The compiler knows which of these names are variables, and gives the lambda a cell for each.
        names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)} | {"$at", "$scope"}
        opening = written(f"S_at = -1; S_scopes[{number}] = S_scope = lambda: 0", function)
        opening[1].value.body = ast.Tuple([ast.Name(name, ast.Load()) for name in sorted(names)], ast.Load())
        function.body[:0] = declared + opening

    def rewritten(self, block: list[ast.stmt], function: ast.FunctionDef | None) -> list[ast.stmt]:
        return [new for statement in block for new in self.rewritten_one(statement, function)]

    def rewritten_one(self, statement: Any, function: ast.FunctionDef | None) -> list[ast.stmt]:
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            return [statement]
        if isinstance(statement, (ast.Global, ast.Nonlocal)) or (
                isinstance(statement, ast.AnnAssign) and not statement.value):
            return written("pass", statement)
        if isinstance(statement, ast.AnnAssign):
            statement = ast.copy_location(ast.Assign([statement.target], statement.value), statement)
        if isinstance(statement, ast.For) and self.may_wait(statement):
            return self.rewritten(self.as_while(statement), function)
        if isinstance(statement, ast.While):
            if self.may_wait(statement.test) and not statement.orelse:
                leaving = written("if not 0: break", statement)[0]
                leaving.test.operand, statement.test = statement.test, written("True", statement)[0].value
                statement.body.insert(0, leaving)
            statement.body[:0] = written("S_lap()", statement)
        for part in [statement, *getattr(statement, "handlers", []), *getattr(statement, "cases", [])]:
            for field in ("body", "orelse", "finalbody"):
                if hasattr(part, field):
                    setattr(part, field, self.rewritten(getattr(part, field), function))
        value = statement.test if isinstance(statement, ast.If) else getattr(statement, "value", None)
        if value is None or not self.may_wait(value):
            return [statement]
        return written(f"S_at = {self.number_site(statement, value, function)}", statement) + [statement]

    def as_while(self, loop: ast.For) -> list[ast.stmt]:
        self.walk_count += 1
        walk = f"S_walk{self.walk_count}"
        start, again = written(f"{walk} = 0\nwhile {walk}.advance(): _ = {walk}.item()", loop)
        start.value = wrapped("walk", loop.iter)
        start.value.args.append(ast.Constant(self.has_generators))
        again.body[0].targets = [loop.target]
        again.body += loop.body
        again.orelse = loop.orelse
        return [start, again]

    def number_site(self, statement: ast.stmt, value: ast.AST, function: ast.FunctionDef | None) -> int:
        """-1 unless the one call that may wait is the first thing that the statement does."""
        first: ast.AST | None = value
        while first and not isinstance(first, ast.Call):
            first = part_run_first(first)
        if not first or [node for node in ast.walk(value) if name_called(node) in self.waits] != [first]:
            return -1
        lines = range(first.lineno, (first.end_lineno or first.lineno) + 1)
        self.sites.append(Site(function, statement, lines, not isinstance(statement, ast.Expr)))
        return len(self.sites) - 1

    def rest_of(self, block: list[ast.stmt], site: ast.stmt, depth: int = 0) -> list[ast.stmt] | None:
        """What is left of a block from the site on. None if the site is not in it, or is in a handler."""
        for index, statement in enumerate(block):
            first = self.rest_of_one(statement, site, depth)
            if first is not None:
                return first + block[index + 1:]
        return None

    def rest_of_one(self, statement: Any, site: ast.stmt, depth: int) -> list[ast.stmt] | None:
        twin = copy.copy(statement)
        if statement is site:
            field = "test" if isinstance(statement, ast.If) else "value"
            setattr(twin, field, with_inner_call(getattr(statement, field)))
            return [twin]
        if not isinstance(statement, (ast.If, ast.While, ast.Try)):
            return None
        rest = self.rest_of(statement.body, site, depth + 1)
        if rest is None:
            return None if isinstance(statement, ast.Try) else self.rest_of(statement.orelse, site, depth + 1)
        if isinstance(statement, ast.If):
            return rest
        twin.body = rest
        if isinstance(statement, ast.Try):
            return [twin]
        flag = f"S_first{depth}"
        start, loop = written(f"{flag} = True\nwhile {flag} or 0:\n if {flag}: {flag} = False", statement)
        loop.test.values[1], loop.orelse = statement.test, statement.orelse
        loop.body[0].body += rest
        loop.body[0].orelse = statement.body
        return [start, loop]

    def code_from(self, number: int, variables: tuple[str, ...]) -> types.CodeType | None:
        """The rest of the module, or of the site's function, which takes those variables as cells."""
        if number in self.rests:
            return self.rests[number]
        function, statement = self.sites[number][:2]
        rest = self.rest_of((function or self.tree).body, statement)
        if rest is None or "__class__" in variables:
            return None
        if function:
            outer = written("def outer():\n _ = None\n def inner(): pass", function)[0]
            outer.body[0].targets = [ast.Name(name, ast.Store()) for name in variables]
            outer.body[1].name = function.name
            outer.body[1].body = [ast.Nonlocal(list(variables)),
                                  *[node for node in function.body if isinstance(node, ast.Global)], *rest]
            # A function's own name may be a global that it calls.
            outer.body.insert(0, ast.Global([function.name] if function.name not in variables else ["$none"]))
            rest = [outer]
        code = compiled(ast.Module(rest, []))
        for _ in range(2 if function else 0):
            code = next(part for part in code.co_consts if isinstance(part, types.CodeType))
        self.rests[number] = code
        return code


def compiled(tree: ast.Module) -> types.CodeType:
    code: types.CodeType = compile(ast.fix_missing_locations(tree), FILE_NAME, "exec", dont_inherit=True)
    return code
