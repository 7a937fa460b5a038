"""Keeps a pupil's game from doing harm. These are guards against mishaps and mischief, and not a proof."""

from __future__ import annotations

import ast
import builtins
import faulthandler
import sys
from typing import Any, Collection

from resuming import name_called
from world import Leave, world

MOST_MEMORY = 512 << 20
FRAME_PREFIXES = ("gi_", "cr_", "ag_", "tb_", "f_back", "f_builtins", "f_code", "f_globals", "f_locals",
                  "f_trace")
# What the runner itself still does once the game has started.
HARMLESS_EVENTS = {"compile", "exec", "function.__new__", "builtins.id", "sys._getframe",
                   "sys._getframemodulename", "object.__getattr__", "object.__setattr__",
                   "object.__delattr__"}
OUR_FIRST_LINES = '''
import os
FOLDER = os.path.dirname(os.path.realpath(globals().get("__file__", "game.py")))
sys.path.sort(key=lambda folder: bool(os.path.realpath(folder) == FOLDER))
'''
IS_ON_WINDOWS = ast.dump(ast.parse('sys.platform == "win32"', mode="eval").body)


class Pruner(ast.NodeTransformer):
    """A game is run as on Linux, so what it does only on Windows need not be allowed."""

    def visit_If(self, node: ast.If) -> Any:
        if ast.dump(node.test) == IS_ON_WINDOWS:
            node.body = [ast.copy_location(ast.Pass(), node)]
        return self.generic_visit(node)


def without_lines_that_never_matter(tree: ast.Module) -> ast.Module:
    """Our exported games begin by putting their own folder last, which here has nothing in it."""
    ours = [ast.dump(statement) for statement in ast.parse(OUR_FIRST_LINES).body]
    theirs = [ast.dump(statement) for statement in tree.body[:8]]
    if all(line in theirs for line in ours):
        tree.body[:8] = [statement for statement, line in zip(tree.body, theirs) if line not in ours]
    Pruner().visit(tree)
    return tree


def names_bound_in(nodes: list[ast.AST]) -> set[str]:
    return ({node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
            | {node.name for node in nodes if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
            | {node.arg for node in nodes if isinstance(node, ast.arg)}
            | {node.asname or node.name for node in nodes if isinstance(node, ast.alias)})


def is_forbidden(attribute: str) -> bool:
    """An AttributeError's `obj` would hand over whatever a format string has reached."""
    return attribute.startswith(("_", *FRAME_PREFIXES)) or attribute == "obj"


def refusal_in(nodes: list[ast.AST], modules: Collection[str],
               allowed: Collection[str]) -> tuple[int, str] | None:
    """The first line that is not on the list of what is allowed, and the word in it."""
    own = names_bound_in(nodes)
    found = []
    for node in nodes:
        words: list[str] = []
        if isinstance(node, ast.Import):
            words = [alias.name for alias in node.names if alias.name not in modules]
        elif isinstance(node, ast.ImportFrom):
            words = [alias.name for alias in node.names if alias.name.startswith("_")]
            words += [node.module or "."] if node.level or node.module not in modules else []
        elif isinstance(node, ast.Attribute):
            is_parents = node.attr == "__init__" and name_called(node.value) == "super"
            words = [node.attr] if is_forbidden(node.attr) and not is_parents else []
        elif isinstance(node, ast.Name):
            is_other_built_in = node.id in vars(builtins) and node.id not in allowed and node.id not in own
            is_refused = is_other_built_in or node.id.startswith("__")
            words = [node.id] if is_refused and node.id != "__name__" else []
        elif isinstance(node, (ast.AsyncFunctionDef, ast.Await)):
            words = ["async"]
        else:
            # A `case` can name attributes too.
            words = list(filter(is_forbidden, getattr(node, "kwd_attrs", [])))
        found += [(node.lineno, word) for word in words]
    return min(found, default=None)


def limit_memory() -> None:
    if sys.platform == "win32":
        import ctypes

        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION: one process, with that much memory.
        word = ctypes.sizeof(ctypes.c_void_p)
        limits = (ctypes.c_uint32 * (36 if word == 8 else 28))()
        limits[4] = 0x100 | 0x8
        limits[10 if word == 8 else 7] = 1
        limits[28 if word == 8 else 24] = MOST_MEMORY
        kernel = ctypes.windll.kernel32
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
        # macOS has no such limit, so there the time limit has to do.
        if sys.platform != "darwin":
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def limit_time(seconds: float) -> None:
    """Ends this process even inside one endless sum, and even if Snake Garden has gone. 0 is never."""
    if seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)
    else:
        faulthandler.cancel_dump_traceback_later()


def refuse_the_outside() -> None:
    """From here on, nothing can open a file, import a module, start a process or use a socket."""
    harmless = frozenset(HARMLESS_EVENTS)

    def hook(event: str, values: tuple[Any, ...]) -> None:
        if event not in harmless:
            try:
                world.halt("lacks", event)
            finally:
                raise Leave

    sys.addaudithook(hook)
