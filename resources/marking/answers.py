"""Tells a game that only shows a typed answer, such as a name, from one that acts on it.

Every question gets the same made-up answer, so the faults of a game that acts on it may be our own.
"""

from __future__ import annotations

import ast
from typing import Any

from resuming import name_called, own_nodes

QUESTIONS = {"input", "textinput"}
SHOWING_CALLS = {"print", "write", "render", "title", "set_caption", "numinput", *QUESTIONS}
# What these make of words is fit to be shown, whatever the words are.
REWORDING_CALLS = {"str", "len", "format", "upper", "lower", "title", "capitalize", "strip"}


def label_of(node: Any) -> str:
    """Two variables of one name count as one, wherever they are. A function stands for what it gives."""
    return "." + node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def label_to_call(function: ast.FunctionDef, owner: ast.AST) -> str:
    """The kit has a write() of its own, which is not a turtle's."""
    if not isinstance(owner, ast.ClassDef):
        return function.name
    return owner.name if function.name == "__init__" else "." + function.name


def rewords(whole: Any, part: ast.AST) -> bool:
    if isinstance(whole, ast.Attribute):
        return whole.attr in REWORDING_CALLS
    if isinstance(whole, ast.Call):
        return part is whole.func or name_called(whole) in REWORDING_CALLS - SHOWING_CALLS
    if isinstance(whole, ast.Subscript):
        return part is whole.value and isinstance(whole.slice, ast.Slice)
    if isinstance(whole, ast.IfExp):
        return part is not whole.test
    return isinstance(whole, (ast.BinOp, ast.BoolOp, ast.JoinedStr, ast.FormattedValue))


def asks_only_if_empty(whole: Any) -> bool:
    if isinstance(whole, ast.Compare):
        return all(getattr(other, "value", 0) in ("", None) for other in whole.comparators)
    return isinstance(whole, (ast.If, ast.IfExp, ast.While)) or isinstance(getattr(whole, "op", 0), ast.Not)


def next_holders(whole: Any, part: ast.AST, functions: list[tuple[str, ast.FunctionDef]]) -> list[str] | None:
    """The labels that the answer is handed on to. None if the game acts on it here."""
    if isinstance(whole, (ast.Assign, ast.AugAssign)):
        labels = list(map(label_of, whole.targets if isinstance(whole, ast.Assign) else [whole.target]))
        return labels if all(labels) else None
    if isinstance(whole, ast.Return):
        return [label for label, function in functions if whole in own_nodes(function)]
    for label, function in functions:
        names = [argument.arg for argument in function.args.args if argument.arg != "self"]
        if label == label_of(getattr(whole, "func", None)) and part in whole.args[:len(names)]:
            return [names[whole.args.index(part)]]
    is_shown = name_called(whole) in SHOWING_CALLS
    return [] if is_shown or isinstance(whole, ast.Expr) or asks_only_if_empty(whole) else None


def acts_on_answer(nodes: list[ast.AST]) -> bool:
    wholes = {part: whole for whole in nodes for part in ast.iter_child_nodes(whole)}
    functions = [(label_to_call(node, wholes[node]), node)
                 for node in nodes if isinstance(node, ast.FunctionDef)]
    uses: dict[str, list[ast.AST]] = {}
    for node in nodes:
        # pygame.key.name() has nothing to do with self.name.
        is_of_library = label_of(getattr(node, "value", None)) == ".key"
        if not isinstance(getattr(node, "ctx", None), ast.Store) and not is_of_library:
            uses.setdefault(label_of(node), []).append(node)
    holders = [*QUESTIONS, ".textinput"]
    for holder in holders:
        for part in uses.pop(holder, []):
            while rewords(wholes[part], part):
                part = wholes[part]
            labels = next_holders(wholes[part], part, functions)
            if labels is None:
                return True
            holders += labels
    return False
