"""Finds out what a child did to get an error while the game ran."""

from __future__ import annotations

import ast
import builtins
import re
import traceback
from typing import Any

from guards import names_bound_in
from picture import COLUMNS, ROWS
from resuming import FILE_NAME, own_nodes
from stand_in import nearest
from syntax_mistakes import error_stop
from world import Leave, World, world

STAND_IN_CLASSES = re.compile(r"\b(Library|Silent|Turtle|Screen|Canvas|Surface|Rect|Vector2|Vec2D|Color|Font|"
                              r"Clock|Pressed|Pygame|Event|Answer|Dice)\b")
# Python's own functions, such as append, complain in other words.
WRONG_CALL = re.compile(r"(?:\S*\.)?(\S+)\(\) .*(?:positional|keyword|values for) argument")
# No scene that a check sets can bring these about.
SURE_ERRORS = (NameError, AttributeError, TypeError)
FAULTS_IN_ROWS = ("comma", "short-row")


def line_that_sets_locally(name: str, nodes: list[ast.AST]) -> int:
    """Of a function that gives the name a value, and has no `global` for it. 0 if there is none."""
    for function in nodes:
        parts = list(own_nodes(function)) if isinstance(function, ast.FunctionDef) else []
        if not any(isinstance(part, ast.Global) and name in part.names for part in parts):
            for part in parts:
                if isinstance(part, ast.Assign) and name in names_bound_in(list(ast.walk(part))):
                    return part.lineno
    return 0


def cause_of_name_error(error: NameError, nodes: list[ast.AST], known: list[str]) -> dict[str, Any]:
    name = (re.findall(r"'(\w+)'", str(error)) or [""])[0]
    if "variable" in str(error):
        meant = nearest(name, known)
        return {"cause": "global" if name in known else "misspelt" if meant else "unknown-name", "name": name,
                "meant": meant}
    line = line_that_sets_locally(name, nodes)
    meant = nearest(name, [*known, "True", "False", "None"])
    if line and not (meant and meant.lower() == name.lower()):
        return {"cause": "global", "name": name, "causeLine": line}
    if name in ("turtle", "pygame", "random", "time", "math", "sys"):
        return {"cause": "import", "name": name}
    is_set_later = name in names_bound_in(nodes)
    return {"cause": "misspelt" if meant and not is_set_later else "unknown-name", "name": name,
            "meant": meant}


def cause_of_index_error(error: IndexError, line: int, nodes: list[ast.AST],
                         snake: list[int]) -> dict[str, Any]:
    rows = [node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)
            and re.fullmatch(r"[.#:O]{9,}", node.value)]
    if not rows or not any(isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript)
                           and node.lineno == line for node in nodes):
        return {}
    for row in rows:
        if len(row.value) == 2 * COLUMNS:
            return {"cause": "comma", "causeLine": row.lineno}
        if len(row.value) < COLUMNS and "string" in str(error):
            return {"cause": "short-row", "causeLine": row.lineno}
    if len(rows) % ROWS:
        return {"cause": "row-count"}
    # With c and r swapped, column 13 is asked for as a row, while the snake is nowhere near the bottom.
    is_at_bottom = bool(snake) and world.now > 0 and snake[1] >= ROWS
    return {"cause": "off-garden" if is_at_bottom or "string" in str(error) else "swapped"}


def cause_of_call_to_value(line: int, nodes: list[ast.AST], variables: dict[str, Any]) -> dict[str, Any]:
    for called in [node.func for node in nodes if isinstance(node, ast.Call) and node.lineno == line]:
        if isinstance(called, ast.Tuple) or isinstance(getattr(called, "value", None), str):
            return {"cause": "comma"}
        if isinstance(called, ast.Name) and not callable(variables.get(called.id, print)):
            return {"cause": "not-function", "name": called.id}
    return {}


def cause_of_type_error(error: TypeError, line: int, nodes: list[ast.AST],
                        variables: dict[str, Any]) -> dict[str, Any]:
    message = str(error)
    for node in nodes if "builtin_function" in message else ():
        if isinstance(node, ast.Name) and node.lineno == line and node.id in vars(builtins):
            if line_that_sets_locally(node.id, nodes):
                return {"cause": "global", "name": node.id,
                        "causeLine": line_that_sets_locally(node.id, nodes)}
    called = WRONG_CALL.match(message)
    if called and called[1].isidentifier() and called[1] != "randint":
        return {"cause": "arguments", "name": called[1]}
    if "NoneType" in message and "callable" not in message:
        return {"cause": "no-answer"}
    if re.match(r"can only concatenate str|unsupported .* \+: '(int|float)' and 'str'", message):
        return {"cause": "text-and-number"}
    return cause_of_call_to_value(line, nodes, variables) if "is not callable" in message else {}


def is_our_doing(error: BaseException, is_inside: bool, nodes: list[ast.AST]) -> bool:
    """Whether the real library might have given no error."""
    own = {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))} | {"<lambda>"}
    called = WRONG_CALL.match(str(error)) if isinstance(error, TypeError) else None
    if called and (called[1] in own or called[1] == "randint") and not STAND_IN_CLASSES.match(str(error)):
        return False
    return is_inside or bool(called) or any(name not in own for name in STAND_IN_CLASSES.findall(str(error)))


def true_unbound_error(name: str) -> BaseException:
    """In a function that was taken up again the variable is a free one, and Python's words differ."""
    try:
        exec(f"def use():\n {name} += 1\nuse()", {})
    except NameError as error:
        return error
    raise AssertionError(name)


def stop_for(error: BaseException, nodes: list[ast.AST], variables: dict[str, Any],
             snake: list[int]) -> dict[str, Any]:
    """Why the game has stopped, and at which of its lines."""
    frames = list(traceback.walk_tb(error.__traceback__))
    theirs = [(frame, line) for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
    line = theirs[-1][1] if theirs else 0
    if frames[-1][0].f_code is World.call.__code__:
        # The function that was given for a key or a click does not take what it gets.
        line = getattr(getattr(frames[-1][0].f_locals["function"], "__code__", None), "co_firstlineno", line)
    if isinstance(error, Leave):
        return {**(world.stop or {}), "line": line}
    if isinstance(error, MemoryError) or (isinstance(error, RecursionError) and world.now > 0):
        return {"kind": "too-much", "line": line}
    if "_real" in vars(error):
        # A colour is often typed far from the line that uses it.
        real = vars(error)["_real"]
        typed = [node.lineno for node in nodes
                 if isinstance(node, ast.Constant) and node.value == real["name"]]
        return {**error_stop(error, line), **real, "causeLine": typed[0] if real["name"] and typed else line}
    is_inside = frames[-1][0].f_code.co_filename == "<runner>" and not isinstance(error, RecursionError)
    if is_our_doing(error, is_inside, nodes):
        return {"kind": "lacks", "line": line, "name": ""}
    cause: dict[str, Any] = {}
    if isinstance(error, NameError):
        frame = theirs[-1][0]
        known = [*variables, *variables["__builtins__"], *frame.f_locals]
        cause = cause_of_name_error(error, nodes, [*variables] if "variable" in str(error) else known)
        # These have names that the stand-ins lack, and a star would have brought them in.
        is_starred = any(isinstance(node, ast.ImportFrom) and node.names[0].name == "*"
                         and node.module not in ("math", "random", "turtle") for node in nodes)
        if is_starred and (cause["cause"] == "unknown-name" or cause["name"].isupper()
                           or cause["name"][:2] == "K_"):
            return {"kind": "lacks", "line": line, "name": cause["name"]}
        if "free variable" in str(error) and "$scope" in frame.f_code.co_freevars:
            error = true_unbound_error(cause["name"])
    elif isinstance(error, IndexError):
        cause = cause_of_index_error(error, line, nodes, snake)
    elif isinstance(error, TypeError):
        cause = cause_of_type_error(error, line, nodes, variables)
    elif isinstance(error, AttributeError):
        found = re.match(r"'(\w+)' object has no attribute '(\w+)'", str(error))
        meant = nearest(found[2], dir(getattr(builtins, found[1], None))) if found else ""
        cause = {"cause": "misspelt", "name": found[2], "meant": meant} if found and meant else {}
    is_sure = isinstance(error, SURE_ERRORS) or not world.is_staged or cause.get("cause") in FAULTS_IN_ROWS
    return {**error_stop(error, line), **cause, "isSure": is_sure}
