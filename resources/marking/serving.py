"""Answers Snake Garden, a line of JSON for a line. docs/reference/python-marking.md has the orders."""

from __future__ import annotations

import ast
import base64
import importlib.util
import json
import os
import sys
import time
import warnings
from typing import Any

import guards
from answers import acts_on_answer
from machine import LIBRARIES, Machine, Moment
from opening import Opening, Orders
from plain_libraries import built_ins
from reporting import Reporter
from resuming import FILE_NAME
from signs import Code, Marker
from stand_in import COLOURS, nearest
from syntax_mistakes import as_python_gives_it, encoding_stop, error_stop, syntax_stop
from world import World, world

SECONDS_WITHOUT_ANSWER = 12


def send(answer: Any) -> None:
    sys.stdout.buffer.write(json.dumps(answer, separators=(",", ":")).encode() + b"\n")
    sys.stdout.buffer.flush()


def receive() -> Any:
    line = sys.stdin.buffer.readline()
    if not line:
        os._exit(0)
    return json.loads(line)


class Server:
    def __init__(self, machine: Machine, code: Code, is_for_play: bool) -> None:
        self.machine, self.is_for_play = machine, is_for_play
        self.opening = Opening(machine, code)
        self.layout = self.opening.layout
        self.reporter = Reporter(self.layout)
        self.moments: list[Moment] = [machine.beginning]
        self.limited_at = time.monotonic()

    def direct(self) -> Orders:
        send((yield from self.opening.find()))
        while True:
            # A teacher who plays may take as long as she likes over a key.
            if self.is_for_play:
                guards.limit_time(0)
            orders = receive()
            if self.is_for_play or time.monotonic() > self.limited_at + 1:
                guards.limit_time(SECONDS_WITHOUT_ANSWER)
                self.limited_at = time.monotonic()
            answer: dict[str, Any] = {}
            for name, *values in orders:
                if name == "back":
                    yield self.moments[values[0]]
                elif name == "save":
                    moment = self.machine.save()
                    answer["saved"] = len(self.moments) if moment else -1
                    self.moments += [moment] if moment else []
                elif name in ("again", "play"):
                    answer["frames"] = yield from self.play(values[0], values[1], name == "play")
                else:
                    self.set_scene(name, values)
            send(answer)

    def play(self, ms: float, count: int, stops_at_move: bool) -> Orders:
        frames: list[Any] = []
        while len(frames) < count:
            yield ms
            changes = self.reporter.changes()
            frames.append(changes or 0)
            if stops_at_move and ("snake" in changes or "stop" in changes):
                break
        return frames

    def set_scene(self, name: str, values: list[Any]) -> None:
        layout = self.layout
        if name in ("key", "mouse"):
            world.events[99:] = [(name, *values)]
        elif name == "click":
            world.events.append(("mouse", layout.found.board.middle_of(*values[:2]), values[2]))
        elif name == "seed":
            world.dice.seed(values[0])
        elif name == "load":
            world.dice.loads = [*world.dice.loads[-1:], values[0]]
        elif name == "slow":
            world.move_ms = values[0]
        elif name == "garden":
            world.first_garden = values[0]
        else:
            getattr(layout, "set_" + name)(*values)
            world.is_staged = world.has_run = True
            for key in {"rows": ["rows"], "snake": ["snake", "second"], "counter": ["counters"]}[name]:
                world.reported.pop(key, None)


def prepare(program: bytes) -> tuple[Machine, Code] | dict[str, Any]:
    """Or else why the game cannot be run."""
    unreadable = encoding_stop(program)
    if unreadable:
        return unreadable
    try:
        compile(program, FILE_NAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        return syntax_stop(error, importlib.util.decode_source(program))
    except ValueError as error:
        return error_stop(error, 1, "encoding")
    tree = guards.without_lines_that_never_matter(ast.parse(program))
    nodes = list(ast.walk(tree))
    refusal = guards.refusal_in(nodes, LIBRARIES, built_ins())
    if refusal:
        line, word = refusal
        meant = nearest(word, ["turtle", "pygame", "random", "time", "math"], 0.8)
        if meant and not word.startswith(meant) and importlib.util.find_spec(word.split(".")[0]) is None:
            return error_stop(ModuleNotFoundError(f"No module named {word!r}"), line, "misspelt", word, meant)
        return {"kind": "refused", "line": line, "name": word[:60]}
    World.acts_on_answer = acts_on_answer(nodes)
    code = Code(nodes)
    return Machine(Marker().visit(tree), nodes), code


def serve() -> None:
    guards.limit_time(SECONDS_WITHOUT_ANSWER)
    guards.limit_memory()
    warnings.simplefilter("ignore")
    request = receive()
    send({"isReady": True})
    COLOURS.update(request["colours"])
    prepared = prepare(base64.b64decode(request["program"]))
    if isinstance(prepared, dict):
        send({"kind": "stopped", "stop": prepared})
        return
    # Wording an error loads more modules, which will soon be forbidden.
    try:
        eval("no_such_name")
    except NameError as error:
        as_python_gives_it(error)
    guards.refuse_the_outside()
    machine, code = prepared
    machine.run(Server(machine, code, request["isForPlay"]).direct())
