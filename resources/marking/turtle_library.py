"""Stands in for a turtle, and for the module."""

from __future__ import annotations

import copy
import math
from typing import Any, Callable

from picture import Shape, look_of
from snapshots import FlatList
from stand_in import Answer, Library, StandIn, as_real, ignore, lacking, nearest
from turtle_screen import (Handler, Screen, TclError, Terminator, TurtleGraphicsError, check_font, colour_of,
                           screen)
from world import world

MOST_TURTLES = 1000
LARGEST_DETAIL = 10
ALIGNMENTS = ("left", "center", "right")


class Vec2D(tuple):  # type: ignore[type-arg]
    def __new__(cls, x: float, y: float) -> Vec2D:
        both: Any = (x, y)
        return super().__new__(cls, both)

    def __add__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])


class Turtle(StandIn):
    _lacks = """begin_poly end_poly get_poly get_shapepoly degrees radians pen undo undobufferentries
                tiltangle shapetransform shearfactor screens drawingLineItem currentLine stampItems"""
    tilt = settiltangle = setundobuffer = resizemode = ondrag = onrelease = ignore

    def __init__(self, shape: str = "classic", undobuffersize: Any = None, visible: bool = True) -> None:
        self._join()
        self._x: float = 0.0
        self._y: float = 0.0
        self._heading: float = 0.0
        self._ink: Any = "black"
        self._fill: Any = "black"
        self._stretch: tuple[float, float, float] = (1, 1, 1)
        self._width: float = 1
        self._speed: Any = 3
        self._is_down = True
        self._is_visible = visible
        self._outline: list[tuple[float, float]] | None = None
        self._click: Handler = None
        self.shape(shape)

    def _join(self) -> None:
        if len(screen._turtles) == MOST_TURTLES:
            world.halt("too-much")
        self.screen = screen._open()
        screen._turtles.append(self)
        self._owner = len(screen._turtles)
        self._stamps = FlatList()
        self._stamp_count = 0
        self._has_drawn = False
        self._parts_drawn = 0

    def _changed(self) -> None:
        if self._is_visible:
            world.picture.have_figures_changed = True

    def _body(self) -> Shape:
        size = screen._shapes[self._shape]
        across, down = size * self._stretch[1], size * self._stretch[0]
        if 45 < self._heading % 180 < 135:
            across, down = down, across
        return Shape(self._x, -self._y, across, down, look_of(self._shape, self._fill, self._stretch))

    def _draw(self, x: float, y: float, width: float, height: float, look: int, stamp: int = 0) -> None:
        self._has_drawn = True
        self._parts_drawn += width > LARGEST_DETAIL
        world.picture.draw(x, y, width, height, look, self._owner, stamp)

    def _is_under(self, x: float, y: float) -> bool:
        body = self._body()
        return self._is_visible and 2 * abs(x - body.x) <= body.width and 2 * abs(y + body.y) <= body.height

    def clone(self) -> Turtle:
        twin = copy.copy(self)
        twin._join()
        twin._changed()
        return twin

    def goto(self, x: Any, y: Any = None) -> None:
        if y is None:
            x, y = x
        if self._outline is not None:
            self._outline.append((x, y))
        elif self._is_down:
            world.picture.draw_line(math.hypot(x - self._x, y - self._y))
        if screen._tracer:
            speed = self._speed if isinstance(self._speed, (int, float)) and 0.5 < self._speed < 10.5 else 0
            distance = math.hypot(x - self._x, y - self._y)
            screen._animate(1 + (distance // (3 * 1.1 ** speed * speed) if speed else 0))
        self._x, self._y = x + 0, y + 0
        if self._is_visible:
            world.picture.have_figures_changed = True

    def teleport(self, x: Any = None, y: Any = None, *, fill_gap: bool = False) -> None:
        self._x, self._y = self._x if x is None else x, self._y if y is None else y
        self._changed()

    def setx(self, x: float) -> None:
        self.goto(x, self._y)

    def sety(self, y: float) -> None:
        self.goto(self._x, y)

    def _ahead(self, distance: float, turn: float = 0) -> tuple[float, float]:
        angle = math.radians(self._heading + turn)
        return round(self._x + distance * math.cos(angle), 9), round(self._y + distance * math.sin(angle), 9)

    def forward(self, distance: float) -> None:
        self.goto(self._ahead(distance))

    def back(self, distance: float) -> None:
        self.forward(-distance)

    def setheading(self, to_angle: float) -> None:
        self._heading = to_angle % 360.0

    def left(self, angle: float) -> None:
        self.setheading(self._heading + angle)

    def right(self, angle: float) -> None:
        self.left(-angle)

    def home(self) -> None:
        self.goto(0, 0)
        self._heading = 0.0

    def circle(self, radius: float, extent: float | None = None, steps: Any = None) -> None:
        x, y = self._ahead(radius, 90)
        if self._outline is not None:
            self._outline += [(x - radius, y - radius), (x + radius, y + radius)]
        elif self._is_down:
            world.picture.draw_line(abs(radius))
        self.left((extent or 0) * (1 if radius > 0 else -1))
        self._x, self._y = x, y
        self._x, self._y = self._ahead(radius, -90)

    def position(self) -> Vec2D:
        return Vec2D(self._x, self._y)

    def xcor(self) -> float:
        return self._x

    def ycor(self) -> float:
        return self._y

    def heading(self) -> float:
        return self._heading

    def _way_to(self, x: Any, y: Any) -> Vec2D:
        place = x.position() if isinstance(x, Turtle) else x if y is None else (x, y)
        return Vec2D(*place) - self.position()

    def distance(self, x: Any, y: Any = None) -> float:
        return math.hypot(*self._way_to(x, y))

    def towards(self, x: Any, y: Any = None) -> float:
        return math.degrees(math.atan2(*reversed(self._way_to(x, y)))) % 360

    def penup(self) -> None:
        self._is_down = False

    def pendown(self) -> None:
        self._is_down = True

    def isdown(self) -> bool:
        return self._is_down

    def pensize(self, width: float | None = None) -> float:
        self._width = self._width if width is None else width
        return self._width

    def speed(self, speed: Any = None) -> Any:
        self._speed = self._speed if speed is None else speed
        return self._speed

    def color(self, *colours: Any) -> Any:
        if not colours:
            return self._ink, self._fill
        if len(colours) == 2:
            self._ink, self._fill = colour_of(colours[:1]), colour_of(colours[1:])
        else:
            self._ink = self._fill = colour_of(colours)
        self._changed()

    def pencolor(self, *colour: Any) -> Any:
        self._ink = colour_of(colour) if colour else self._ink
        return self._ink

    def fillcolor(self, *colour: Any) -> Any:
        self._fill = colour_of(colour) if colour else self._fill
        self._changed()
        return self._fill

    def shape(self, name: str | None = None) -> str:
        name = "square" if isinstance(name, Answer) else name
        if name is not None and name not in screen._shapes:
            raise as_real(TurtleGraphicsError(f"There is no shape named {name}"), "misspelt", name,
                          nearest(name, screen._shapes))
        self._shape: str = name or self._shape
        self._changed()
        return self._shape

    def shapesize(self, stretch_wid: Any = None, stretch_len: Any = None, outline: Any = None) -> Any:
        self._stretch = (stretch_wid or self._stretch[0], stretch_len or stretch_wid or self._stretch[1],
                         outline or self._stretch[2])
        self._changed()
        return self._stretch

    def showturtle(self) -> None:
        self._is_visible = True
        self._changed()

    def hideturtle(self) -> None:
        self._changed()
        self._is_visible = False

    def isvisible(self) -> bool:
        return self._is_visible

    def dot(self, size: Any = None, *colour: Any) -> None:
        if isinstance(size, (str, tuple)) and not colour:
            size, colour = None, (size,)
        size = size or self._width + max(self._width, 4)
        self._draw(self._x, -self._y, size, size, look_of("dot", colour_of(colour) if colour else self._ink))

    def stamp(self) -> int:
        self._stamp_count += 1
        if len(self._stamps) > 400:
            del self._stamps[:100]
        self._stamps.append(self._stamp_count)
        self._draw(*self._body(), self._stamp_count)
        return self._stamp_count

    def clearstamp(self, stampid: int) -> None:
        if stampid in self._stamps:
            self._stamps.remove(stampid)
        world.picture.rub_out(self._owner, stampid)

    def clearstamps(self, n: int | None = None) -> None:
        world.picture.erasings += n is None and len(self._stamps) > 1
        for stamp in self._stamps[:] if n is None else self._stamps[:n] if n >= 0 else self._stamps[n:]:
            self.clearstamp(stamp)

    def begin_fill(self) -> None:
        self._outline = [(self._x, self._y)]

    def filling(self) -> bool:
        return self._outline is not None

    def end_fill(self) -> None:
        xs, ys = zip(*self._outline or [(0, 0)])
        if len(xs) > 2:
            self._draw((min(xs) + max(xs)) / 2, -(min(ys) + max(ys)) / 2, max(xs) - min(xs),
                       max(ys) - min(ys), look_of(len(xs), self._fill))
        self._outline = None

    def write(self, arg: Any, move: bool = False, align: str = "left", font: Any = None) -> None:
        if align.lower() not in ALIGNMENTS:
            raise as_real(KeyError(align.lower()), "misspelt", align, nearest(align, ALIGNMENTS))
        check_font(font)
        world.picture.write(self._x, -self._y, str(arg), self._owner)

    def clear(self) -> None:
        world.picture.rub_out_texts(self._owner)
        if self._has_drawn:
            # An apple or two eyes with a turtle of their own are not the whole picture.
            world.picture.erasings += self._parts_drawn > 1
            self._has_drawn, self._parts_drawn = False, 0
            self._stamps.clear()
            world.picture.rub_out(self._owner)

    def reset(self) -> None:
        self.clear()
        self._x = self._y = self._heading = 0.0
        self._ink = self._fill = "black"
        self._stretch, self._width, self._is_down = (1, 1, 1), 1, True
        self.showturtle()

    def onclick(self, fun: Handler, btn: int = 1, add: Any = None) -> None:
        self._click = fun if btn == 1 else self._click

    def getscreen(self) -> Screen:
        return screen

    def getturtle(self) -> Turtle:
        return self

    fd, bk, backward, lt, rt, seth, pos = forward, back, back, left, right, setheading, position
    setpos = setposition = goto
    pu = up = penup
    pd = down = pendown
    st, ht, width, turtlesize, getpen = showturtle, hideturtle, pensize, shapesize, getturtle


def on_first_turtle(name: str) -> Callable[..., Any]:
    """turtle.forward(10) goes to a turtle that is made when it is first needed."""
    def call(*values: Any, **named: Any) -> Any:
        if "_first" not in vars(screen):
            vars(screen)["_first"] = Turtle()
        return getattr(screen._first, name)(*values, **named)

    return call


def turtle_library() -> Library:
    def names_of(kind: type) -> list[str]:
        return [name for name in vars(kind) if not name.startswith("_")]

    classes = "Canvas RawPen RawTurtle Shape TPen TurtleScreen TurtleScreenBase"
    lacks = f"{Turtle._lacks} {Screen._lacks} {classes}"
    members: dict[str, Any] = {name: lacking(name) for name in lacks.split()}
    members.update({name: getattr(screen, name) for name in names_of(Screen)})
    members.update({name: on_first_turtle(name) for name in names_of(Turtle)})
    return Library("turtle", **members, Turtle=Turtle, Pen=Turtle, Screen=screen._open, Vec2D=Vec2D,
                   done=screen.mainloop, Terminator=Terminator, TurtleGraphicsError=TurtleGraphicsError,
                   TK=Library("tkinter", TclError=TclError))
