"""Stands in for turtle's screen: its keys, clicks and timers."""

from __future__ import annotations

import functools
import types
from typing import Any, Callable, Iterable, Optional

import plain_libraries
from picture import look_of
from snapshots import Fixed, FlatDict
from stand_in import COLOURS, Answer, StandIn, as_real, colour_named, ignore, nearest
from world import world

Handler = Optional[Callable[..., Any]]
KEYSYMS = {"up": "Up", "down": "Down", "left": "Left", "right": "Right", "space": "space", "enter": "Return",
           "return": "Return", "escape": "Escape", "esc": "Escape"}
FONT_STYLES = ("normal", "bold", "roman", "italic", "underline", "overstrike")
SHAPES = {"arrow": 20, "blank": 0, "circle": 20, "classic": 10, "square": 20, "triangle": 20, "turtle": 20}


class TurtleGraphicsError(Exception):
    __module__ = "turtle"


class Terminator(Exception):
    __module__ = "turtle"


class TclError(Exception):
    __module__ = "_tkinter"


@functools.lru_cache(maxsize=1000)
def colour_by_name(name: str) -> str:
    colour = colour_named(name) if name else ""
    if colour is None:
        raise as_real(TurtleGraphicsError(f"bad color string: {name}"), "misspelt", name,
                      nearest(name, COLOURS))
    return colour


def colour_of(values: tuple[Any, ...]) -> Any:
    colour = values[0] if len(values) == 1 else values
    if isinstance(colour, str):
        return "answer" if isinstance(colour, Answer) else colour_by_name(colour)
    if isinstance(colour, (int, float)):
        raise as_real(TurtleGraphicsError(f"bad color arguments: {colour}"))
    red, green, blue = colour
    if not all(-0.001 < part < screen._colour_mode + 0.001 for part in colour):
        raise as_real(TurtleGraphicsError(f"bad color sequence: {colour}"))
    return red, green, blue


def tk_error(words: str, name: str, known: Iterable[str]) -> TclError:
    """The kit catches these, and takes them for a window that was closed."""
    cause = "misspelt" if known else ""
    error = world.tk_error = as_real(TclError(f'{words} "{name}"'), cause, name, nearest(name, known))
    return error


def check_font(font: Any) -> None:
    if not isinstance(font, (tuple, list)) or len(font) < 2:
        return
    if isinstance(font[1], float) or not str(font[1]).lstrip("-").isdigit():
        raise tk_error("expected integer but got", str(font[1]), [])
    for style in " ".join(map(str, font[2:])).split():
        if style not in FONT_STYLES:
            raise tk_error("unknown font style", style, FONT_STYLES)


class Canvas(StandIn, Fixed):
    """The little of Tk that the kit and our own games use. It is its own window too."""

    _lacks = "unbind bind_all after_idle winfo_parent create_arc"
    protocol = resizable = config = configure = focus_set = focus_force = attributes = bell = ignore

    def winfo_toplevel(self) -> Canvas:
        return self

    def create_rectangle(self, left: float, top: float, right: float, bottom: float, **options: Any) -> None:
        if options.get("fill"):
            if colour_named(options["fill"]) is None:
                raise tk_error("unknown color name", options["fill"], COLOURS)
            world.picture.draw((left + right) / 2, (top + bottom) / 2, abs(right - left), abs(bottom - top),
                               look_of("rectangle", options["fill"]))

    def bind(self, sequence: str, function: Handler) -> None:
        if sequence not in ("<KeyPress>", "<Key>", "<Button-1>", "<FocusOut>"):
            world.halt("lacks", "bind")
        screen._handlers["bound", "click" if "Button" in sequence else sequence[1:4]] = function

    def after(self, ms: float, function: Handler) -> None:
        screen.ontimer(function, ms)

    def after_cancel(self, timer: Any) -> None:
        screen._timers.clear()

    def quit(self) -> None:
        screen.bye()


class Screen(StandIn):
    _lacks = "setworldcoordinates mode getshapes reset resetscreen no_animation save cv canvwidth canvheight"
    bgpic = screensize = ignore

    def __init__(self) -> None:
        self._turtles: list[Any] = []
        self._shapes = FlatDict(SHAPES)
        self._handlers: dict[tuple[str, str | None], Handler] = {}
        self._calls: list[tuple[Callable[..., Any], tuple[Any, ...]]] = []
        self._timers: list[tuple[float, float, Callable[..., Any]]] = []
        self._colour_mode: float = 1
        self._background: Any = "white"
        self._tracer = 1
        self._delay: float = 10
        self._is_listening = self._is_open = self._is_closed = False

    def _title(self) -> str:
        return "'_Screen' object"

    def _open(self) -> Screen:
        self._is_open = True
        world.picture.is_shown = True
        return self

    def setup(self, width: float = 0.5, height: float = 0.75, startx: Any = None, starty: Any = None) -> None:
        world.window = (int(width if width > 1 else 1366 * width),
                        int(height if height > 1 else 768 * height))

    def window_width(self) -> int:
        return world.window[0] or 683

    def window_height(self) -> int:
        return world.window[1] or 576

    def title(self, titlestring: Any) -> None:
        world.printed = str(titlestring)[:200]

    def bgcolor(self, *colour: Any) -> Any:
        if not colour:
            return self._background
        self._background = colour_of(colour)

    def colormode(self, cmode: float | None = None) -> float:
        self._colour_mode = cmode or self._colour_mode
        return self._colour_mode

    def tracer(self, n: int | None = None, delay: Any = None) -> int:
        self._tracer = self._tracer if n is None else n
        self.delay(delay)
        return self._tracer

    def delay(self, delay: float | None = None) -> float:
        self._delay = self._delay if delay is None else delay
        return self._delay

    def _animate(self, steps: float) -> None:
        """With the tracer on, the real turtle waits after each step of its drawing."""
        world.animation_ms += steps * self._delay * (self._tracer == 1)

    def register_shape(self, name: str, shape: Any = None) -> None:
        """A picture's size is not known, so it is taken for a cell."""
        self._shapes[name] = max(2 * abs(number) for point in shape for number in point) if shape else 24

    addshape = register_shape

    def getcanvas(self) -> Canvas:
        return Canvas()

    def turtles(self) -> list[Any]:
        return self._turtles

    def clear(self) -> None:
        world.picture.wipe()
        world.picture.texts.clear()
        for turtle in self._turtles:
            turtle.hideturtle()
        self._handlers.clear()
        self._tracer = 1

    clearscreen = clear

    def textinput(self, title: Any, prompt: Any) -> str:
        # The question's window takes the keys, until the game listens again.
        self._is_listening = False
        return plain_libraries.ask()

    def numinput(self, title: Any, prompt: Any, default: Any = None, minval: Any = None,
                 maxval: Any = None) -> float:
        self._is_listening = False
        world.await_answer(True)
        return float(next(number for number in (default, minval, 1) if number is not None))

    def listen(self, xdummy: Any = None, ydummy: Any = None) -> None:
        self._is_listening = True

    def _bind(self, when: str, fun: Handler, key: str | None) -> None:
        key = key and key.strip()
        if fun and key and len(key) > 1 and key not in KEYSYMS.values():
            meant = KEYSYMS.get(key.lower()) or nearest(key, KEYSYMS.values(), 0.8)
            if meant:
                raise as_real(TclError(f'bad event type or keysym "{key}"'), "misspelt", key, meant)
        self._handlers[when, key] = fun

    def onkeypress(self, fun: Handler, key: str | None = None) -> None:
        self._bind("press", fun, key)

    def onkey(self, fun: Handler, key: str) -> None:
        self._bind("release", fun, key)

    onkeyrelease = onkey

    def onclick(self, fun: Handler, btn: int = 1, add: Any = None) -> None:
        if btn == 1:
            self._handlers["click", None] = fun

    onscreenclick = onclick

    def ontimer(self, fun: Handler, t: float = 0) -> None:
        if t and not isinstance(t, int):
            raise as_real(TclError(f'bad argument "{t}": must be cancel, idle, info, or an integer'))
        world.notice_move()
        if fun:
            due = world.end_of_poll() if world.is_poll(t) else world.now + max(1, t - world.credit)
            self._timers.append((due, t, fun))
            self._timers.sort(key=lambda timer: timer[0])

    def _take_key(self, name: str, is_down: bool) -> None:
        key = KEYSYMS.get(name, name)
        press = self._handlers.get(("press", key)) or self._handlers.get(("press", None))
        release = self._handlers.get(("release", key))
        # The checks hold a key until the snake moves, but a child lets go at once.
        handler = (press or release) if is_down else (press and release)
        if handler and self._is_listening:
            self._calls.append((handler, ()))
        bound = self._handlers.get(("bound", "Key"))
        if bound and is_down:
            letter = name if len(name) == 1 else ""
            self._calls.append((bound, (types.SimpleNamespace(keysym=key, char=letter, keycode=0),)))

    def _take_click(self, x: float, y: float) -> None:
        hit = [turtle._click for turtle in self._turtles if turtle._click and turtle._is_under(x, -y)]
        for handler in hit[-1:] + [self._handlers.get(("click", None))]:
            if handler:
                self._calls.append((handler, (float(x), float(-y))))
        bound = self._handlers.get(("bound", "click"))
        if bound:
            self._calls.append((bound, (types.SimpleNamespace(x=x, y=y),)))

    def _dispatch(self, then: Callable[[], Any] | None = None) -> None:
        while world.events:
            kind, what, is_down = world.events.pop(0)
            if kind == "key":
                self._take_key(what, is_down)
            elif is_down:
                self._take_click(*what)
        while self._timers and self._timers[0][0] <= world.now + 1e-6:
            self._calls.append((self._timers.pop(0)[2], ()))
        while self._calls:
            world.call(*self._calls.pop(0), then or self._dispatch)

    def _after_sleep(self) -> None:
        if self._is_open and self._tracer:
            world.picture.is_shown = True
            self._dispatch()

    def update(self) -> None:
        if self._is_closed:
            raise SystemExit
        world.show(self._dispatch)
        if world.events or self._timers:
            self._dispatch()

    def mainloop(self) -> None:
        while not self._is_closed:
            self._dispatch(self.mainloop)
            world.picture.is_shown = True
            world.notice_move()
            due, period = self._timers[0][:2] if self._timers else (world.frame_end, 1000)
            world.rest_until(min(due, world.frame_end), period, self.mainloop)

    def exitonclick(self) -> None:
        self.onclick(lambda x, y: self.bye())
        self.mainloop()

    def bye(self) -> None:
        self._is_closed = True


screen = Screen()
plain_libraries.after_sleep[0] = screen._after_sleep
