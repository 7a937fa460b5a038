"""Runs a game frame by frame, and goes back to any moment that was saved.

The game is on the stack, and calls us whenever a frame ends. So whoever directs it is a generator, which
yields the length of the next frame, or a Moment to go back to.
"""

from __future__ import annotations

import ast
import builtins
import math
import os
import sys
import types
from typing import Any, Callable, Iterator, NamedTuple

from mistakes import stop_for
from plain_libraries import built_ins, plain_libraries
from pygame_library import pygame, pygame_libraries
from resuming import FILE_NAME, Rewriter, Walk, compiled
from snapshots import CannotSave, Fixed, Snapshot
from stand_in import lacking
from turtle_library import turtle_library
from turtle_screen import screen
from world import Leave, World, world

DEEPEST_STACK = 12
LIBRARIES: dict[str, Any] = {**plain_libraries(), **pygame_libraries(), "turtle": turtle_library()}


class BuiltIns(dict, Fixed):  # type: ignore[type-arg]
    pass


class Moment(NamedTuple):
    snapshot: Snapshot
    # From the innermost call outwards, what each still has to do.
    stack: list[Callable[[], Any]]


def import_library(name: str, outer: Any = None, inner: Any = None, wanted: Any = (), level: int = 0) -> Any:
    if name not in LIBRARIES:
        world.halt("lacks", name)
    return LIBRARIES[name if wanted else name.split(".")[0]]


def count_speed_sum(value: Any) -> Any:
    world.speed_sums += 1
    return value


class Machine(Fixed):
    def __init__(self, tree: ast.Module, nodes: list[ast.AST]) -> None:
        self.nodes = nodes
        self.rewriter = Rewriter(tree, nodes)
        self.code = compiled(tree)
        # The variables of the latest call of each function that may wait.
        self.scopes: dict[int, Any] = {}
        self.seed = 1
        self.first_rows: list[str] = []
        self.find_snake: Callable[[], list[int]] = list
        # A game may name its own variable `open` or `dir`, and still use the real one first.
        self.built_ins = BuiltIns({name: lacking(name) for name in vars(builtins)
                                   if not name.startswith("_")})
        self.built_ins.update(built_ins(), __import__=import_library)
        self.built_ins.update({"$lap": world.lap, "$inner": self.resume, "$walk": Walk,
                               "$scopes": self.scopes, "$garden": self.garden, "$sum": count_speed_sum})
        self.variables: dict[str, Any] = {"__name__": "__main__", "__builtins__": self.built_ins}
        self.pending: list[Callable[[], Any]] = []
        self.target: Moment | None = None
        world.then = self.start
        self.beginning = Moment(self.snapshot(), [])

    def garden(self, rows: Any) -> Any:
        return list(world.first_garden) if world.first_garden and rows == self.first_rows else rows

    def snapshot(self) -> Snapshot:
        return Snapshot([self.variables, self.scopes, world, screen, pygame])

    def start(self) -> None:
        world.dice.seed(self.seed)
        exec(self.code, self.variables)

    def save(self) -> Moment | None:
        """None if the game cannot be taken up again here. It then has to be played again from earlier."""
        stack: list[Callable[[], Any]] = []
        frame: Any = sys._getframe()
        callee = ""
        while frame:
            if frame.f_code is World.call.__code__:
                stack.append(self.through(frame.f_locals["then"]))
            elif frame.f_code.co_filename == FILE_NAME:
                rest = self.rest_of(frame, callee)
                if rest is None or len(stack) > DEEPEST_STACK:
                    return None
                stack.append(rest)
                callee = frame.f_code.co_name
            frame = frame.f_back
        try:
            return Moment(self.snapshot(), stack)
        except CannotSave:
            return None

    def active_scopes(self) -> list[int]:
        frame: Any = sys._getframe()
        active = []
        while frame:
            if frame.f_code.co_filename == FILE_NAME and frame.f_code.co_name != "<module>":
                active.append(frame.f_locals.get("$scope"))
            frame = frame.f_back
        return [number for number, scope in self.scopes.items() if number >= 0 and scope in active]

    def through(self, then: Callable[[], Any]) -> Callable[[], Any]:
        def rest() -> Any:
            world.call(self.resume, (), then)
            return then()

        return rest

    def rest_of(self, frame: Any, callee: str) -> Callable[[], Any] | None:
        is_module = frame.f_code.co_name == "<module>"
        scope: Any = None if is_module else frame.f_locals.get("$scope")
        cells = dict(zip(scope.__code__.co_freevars, scope.__closure__)) if scope else {}
        number = self.variables.get("$at", -1) if is_module else cells["$at"].cell_contents if cells else -1
        site = self.rewriter.sites[number] if number >= 0 else None
        if not site or frame.f_lineno not in site.lines or (callee == "__init__" and site.uses_answer):
            return None
        # An older call of a function that calls itself has cells that a snapshot would miss.
        if scope and scope not in self.scopes.values():
            self.scopes[-id(scope)] = scope
        code = self.rewriter.code_from(number, tuple(cells))
        if code is None:
            return None
        return types.FunctionType(code, self.variables,
                                  closure=tuple(cells[name] for name in code.co_freevars))

    def resume(self) -> Any:
        if self.pending:
            return self.pending.pop()()
        then = world.then
        world.pause_until(world.deadline, then)
        return then()

    def run(self, director: Iterator[float | Moment]) -> None:
        """The director ends the process."""
        def end_frame() -> float:
            try:
                order = next(director)
            except Exception:
                # The game must not get the blame for it. With no answer, its results are in doubt.
                os._exit(1)
            if isinstance(order, Moment):
                self.target = order
                world.leave()
            return order

        World.end_frame = end_frame
        while True:
            if self.target:
                self.target.snapshot.restore()
                self.pending, self.target = list(self.target.stack), None
            self.play_to_end()
            if not self.target:
                world.is_over, world.is_leaving = True, False
                world.picture.is_shown = True
                world.deadline, self.pending = math.inf, []

    def play_to_end(self) -> None:
        try:
            self.resume()
            if world.tk_error:
                raise world.tk_error
            # IDLE and Thonny keep a turtle's window going after the last line.
            if screen._timers or screen._handlers:
                screen.mainloop()
        except SystemExit:
            pass
        except BaseException as error:
            if not self.target and (not world.is_leaving or isinstance(error, Leave)):
                world.stop = stop_for(error, self.nodes, self.variables, self.find_snake())
