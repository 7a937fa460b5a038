"""Stands in for pygame's surfaces, shapes, fonts and images."""

from __future__ import annotations

import math
from typing import Any

from picture import COLUMNS, look_of
from plain_libraries import BytesIO
from pygame_geometry import Rect, colour_of, numbers_in
from snapshots import Fixed, FlatDict
from stand_in import Library, StandIn, as_real, ignore
from world import world

SRCALPHA = 0x10000
# No picture is read, so one that is not scaled is taken for a cell of the kit.
IMAGE_SIZE = (30, 30)
MOST_SHAPES = 2000


class Surface(StandIn):
    """The window draws into the picture. Any other surface lists its shapes until it is put on the window."""

    _lacks = """blits fblits get_at set_at get_clip set_clip get_alpha get_colorkey get_frect get_pitch
                get_view get_flags scroll get_abs_parent get_parent get_offset get_shifts
                set_shifts get_abs_offset get_bitsize get_bytesize"""
    set_colorkey = ignore

    def __init__(self, size: Any, flags: int = 0, *others: Any) -> None:
        self._size = (int(size[0]), int(size[1]))
        # Each look by its centre and size, from the bottom up.
        self._shapes = FlatDict()
        self._words: str | None = None
        self._is_window = self._has_guessed_size = self._has_left_corner = self._is_held_sheet = False
        self._is_sheer = bool(flags & SRCALPHA)

    def _title(self) -> str:
        return "'pygame.Surface' object"

    def _draw(self, x: float, y: float, width: float, height: float, look: int) -> None:
        if not self._is_window:
            if len(self._shapes) == MOST_SHAPES:
                world.halt("lacks", "Surface")
            self._shapes.pop((x, y, width, height), None)
            self._shapes[x, y, width, height] = look
            return
        picture = world.picture
        if picture.texts and width > 40:
            picture.hide_texts(x, y, width, height)
        picture.draw(x, y, width, height, look)

    def _resized(self, size: Any) -> Surface:
        twin = Surface(size)
        across, down = size[0] / max(1, self._size[0]), size[1] / max(1, self._size[1])
        twin._shapes.update({(x * across, y * down, width * across, height * down): look
                             for (x, y, width, height), look in self._shapes.items()})
        twin._words, twin._is_sheer = self._words, self._is_sheer
        twin._has_guessed_size = self._has_guessed_size and size is self._size
        twin._is_held_sheet = self._is_held_sheet and size is self._size
        return twin

    def fill(self, color: Any, rect: Any = None, special_flags: int = 0) -> Rect:
        x, y, width, height = (0, 0, *self._size) if rect is None else numbers_in(rect)
        if rect is None:
            self._shapes.clear()
        self._draw(x + width / 2, y + height / 2, width, height, look_of("rectangle", colour_of(color)))
        return Rect(x, y, width, height)

    def blit(self, source: Surface, dest: Any, area: Any = None, special_flags: int = 0) -> Rect:
        left, top = dest[0], dest[1]
        width, height = source._size
        if area is not None or source._is_window:
            world.halt("lacks", "blit")
        if source._words is not None:
            if self._is_window:
                world.picture.write(left + width / 2, top + height / 2, source._words)
        elif max(width, height) > 80:
            # A veil over the garden hides nothing for good.
            for (x, y, across, down), look in source._shapes.items():
                if not source._is_sheer or across <= 80:
                    self._draw(left + x, top + y, across, down, look)
        else:
            self._blit_small(source, left, top)
        return Rect(left, top, width, height)

    def _blit_small(self, source: Surface, left: float, top: float) -> None:
        look = look_of(*source._shapes.values(), source._is_sheer)
        if source._has_guessed_size:
            world.picture.draw_line(0)
            # An image that only ever goes into the corner is the background.
            source._has_left_corner = source._has_left_corner or (left, top) != (0, 0)
            if not source._has_left_corner:
                self._draw(self._size[0] / 2, self._size[1] / 2, *self._size, look)
        self._draw(left + source._size[0] / 2, top + source._size[1] / 2, *source._size, look)

    def subsurface(self, *area: Any) -> Surface:
        """A part of a sheet is a picture of its own. Only a game that holds the sheet is sure of its size."""
        if not self._is_held_sheet:
            world.halt("lacks", "subsurface")
        left, top, width, height = numbers_in(area[0] if len(area) == 1 else area)
        part = Surface((width, height))
        part._draw(width / 2, height / 2, width, height, look_of(*self._shapes.values(), (left, top)))
        return part

    def get_rect(self, **places: Any) -> Rect:
        rect = Rect(0, 0, *self._size)
        for name, value in places.items():
            getattr(rect, name)
            setattr(rect, name, value)
        return rect

    def get_size(self) -> tuple[int, int]:
        return self._size

    def get_width(self) -> int:
        return self._size[0]

    def get_height(self) -> int:
        return self._size[1]

    def set_alpha(self, *values: Any) -> None:
        self._is_sheer = True

    def copy(self, *values: Any) -> Surface:
        twin = self._resized(self._size)
        board = world.picture.board
        if self._is_window and board:
            twin.fill(0)
            for index, items in world.picture.cells.items():
                x, y = board.middle_of(index % COLUMNS + 1, index // COLUMNS + 1)
                twin._draw(x, y, board.size, board.size, items[-1][2])
        return twin

    convert = convert_alpha = copy


class Font(StandIn, Fixed):
    _lacks = "get_bold get_italic get_underline get_ascent get_descent metrics bold italic underline"
    set_bold = set_italic = set_underline = ignore

    def __init__(self, name: Any = None, size: int = 20, bold: bool = False, italic: bool = False) -> None:
        self._height = int(size)

    def _title(self) -> str:
        return "'pygame.font.Font' object"

    def size(self, text: str) -> tuple[int, int]:
        return len(text) * self._height * 2 // 5, self._height * 3 // 4

    def get_height(self) -> int:
        return self.size("")[1]

    get_linesize = get_height

    def render(self, text: Any, antialias: Any, color: Any = None, *others: Any, **named: Any) -> Surface:
        if color is None:
            raise as_real(TypeError("function takes at least 3 arguments (2 given)"))
        colour_of(color)
        if not isinstance(text, str):
            raise as_real(TypeError("text must be a unicode or bytes"), "text-and-number")
        surface = Surface(self.size(text))
        surface._words = text
        return surface


def shape(kind: str, surface: Surface, colour: Any, x: float, y: float, across: float, down: float,
          width: int) -> Rect:
    look = look_of(kind, colour_of(colour))
    if width > 0:
        world.picture.draw_line(max(across, down))
    else:
        surface._draw(x + across / 2, y + down / 2, across, down, look)
    return Rect(x, y, across, down)


def rect(surface: Surface, color: Any, rect: Any, width: int = 0, *corners: int, **named: int) -> Rect:
    x, y, across, down = numbers_in(rect)
    return shape("rectangle", surface, color, x, y, across, down, width)


def ellipse(surface: Surface, color: Any, rect: Any, width: int = 0) -> Rect:
    x, y, across, down = numbers_in(rect)
    return shape("round", surface, color, x, y, across, down, width)


def circle(surface: Surface, color: Any, center: Any, radius: float, width: int = 0,
           **quarters: bool) -> Rect:
    return shape("round", surface, color, center[0] - radius, center[1] - radius, 2 * radius, 2 * radius,
                 width)


def polygon(surface: Surface, color: Any, points: Any, width: int = 0) -> Rect:
    xs, ys = zip(*points)
    return shape("polygon", surface, color, min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys), width)


def line(surface: Surface, color: Any, start_pos: Any, end_pos: Any, width: int = 1) -> Rect:
    return polygon(surface, color, [start_pos, end_pos], 1)


def lines(surface: Surface, color: Any, closed: bool, points: Any, width: int = 1) -> Rect:
    world.picture.draw_line(0)
    return polygon(surface, color, points, 1)


def arc(surface: Surface, color: Any, rect: Any, *others: float, **named: float) -> Rect:
    return ellipse(surface, color, rect, 1)


def load_image(filename: Any, *others: Any) -> Surface:
    image = Surface(IMAGE_SIZE)
    image._has_guessed_size, image._is_held_sheet = True, isinstance(filename, BytesIO)
    image._draw(IMAGE_SIZE[0] / 2, IMAGE_SIZE[1] / 2, *IMAGE_SIZE, look_of("image", str(filename)))
    return image


def zoomed(surface: Surface, angle: float, scale: float) -> Surface:
    return surface._resized([math.ceil(length * scale) for length in surface._size])


def drawing_libraries() -> dict[str, Library]:
    return {
        "draw": Library("pygame.draw", "aacircle", rect=rect, ellipse=ellipse, circle=circle, polygon=polygon,
                        line=line, aaline=line, lines=lines, aalines=lines, arc=arc),
        "image": Library("pygame.image", load=load_image),
        "transform": Library("pygame.transform", "scale2x scale_by smoothscale_by", scale=Surface._resized,
                             smoothscale=Surface._resized, rotozoom=zoomed, rotate=Surface.copy,
                             flip=Surface.copy),
    }
