"""Snake, made with Snake Garden. Run this file with Python 3. It needs nothing else.

The arrows or W A S D steer, P pauses, and Space starts.
Where the snake moves only when steered, Backspace takes a move back.
# Begin for two
On a level for two (Duel), Blue has the arrows and Orange has W A S D.
# End for two
Below come the levels, the rules (Game), the screens and the clock (Play), and last the drawing.
"""

import functools
import sys
import textwrap
import time
from typing import Any

from snake_card import BOARD, BOARD_MIDDLE, CARD, CARD_MIDDLE, CARD_ROOM, HEIGHT, STORY_SIZE, WIDTH
from snake_card import Card, board_place
from snake_duel import DuelPlay, bumps
from snake_levels import SCENERIES, TITLE, tr
from snake_play import COLOURS, STAR, number_disc, printable, scenery_of
from snake_rules import STEPS, Game

COLOURS.update({
    "head": "#173a82", "body": "#3d7be8", "mouse": "#6f6968",
    "O": "#7b3fd4", "P": "#c9570a", "Q": "#00798c", "R": "#c2257a",
})
KEYS = {
    "up": "U", "down": "D", "left": "L", "right": "R", "w": "U", "s": "D", "a": "L", "d": "R",
    "p": "pause", "space": "go", "backspace": "back", "return": "next", "kp_enter": "next",
}
# Begin for two
KEYS.update({"w": "U2", "s": "D2", "a": "L2", "d": "R2"})
COLOURS.update({"orange": "#ff9f2e", "stripe": "#5e2b00"})
# End for two


def key_of(event: Any) -> str:
    """W A S D and P go by their place on the keyboard, so they work in every language."""
    if sys.platform == "win32":
        import ctypes
        place, places = ctypes.windll.user32.MapVirtualKeyW(event.keycode, 0), [17, 30, 31, 32, 25]
    elif sys.platform == "darwin":
        # A newer Tk has the letter in the low bits and the place above it. The place of A is 0.
        has_letter = event.keycode > 0xFF or chr(event.keycode).lower() == event.char.lower()
        place, places = event.keycode >> 24 if has_letter else event.keycode, [13, 0, 1, 2, 35]
    else:
        place, places = event.keycode, [25, 38, 39, 40, 33]
    is_letter = event.char.isprintable() and event.char.strip() != ""
    name: str = "wasdp"[places.index(place)] if is_letter and place in places else event.keysym.lower()
    return KEYS.get(name, "")


class HeldKeys:
    """Tells a new press from the repeats of a held key, which Tk sends as presses too."""

    def __init__(self) -> None:
        self.down: set[int] = set()
        self.last_release = (0, -1)

    def press(self, event: Any) -> bool:
        """Says if the press is new. Linux and macOS put a release before a repeat, at the very same time.
        Windows puts none, and its clock is too coarse to go by."""
        follows_release = sys.platform != "win32" and (event.keycode, event.time) == self.last_release
        is_new = event.keycode not in self.down and not follows_release
        self.down.add(event.keycode)
        return is_new

    def release(self, event: Any) -> None:
        self.down.discard(event.keycode)
        self.last_release = (event.keycode, event.time)


def clock() -> float:
    return time.perf_counter() * 1000


def new_pen() -> "turtle.Turtle":
    pen = turtle.Turtle(visible=False)
    pen.penup()
    return pen


def faded(colour: str, ground: str) -> str:
    """Two parts of a colour, mixed with three of the ground's."""
    parts = [(2 * int(colour[at:at + 2], 16) + 3 * int(ground[at:at + 2], 16)) // 5 for at in (1, 3, 5)]
    return "#" + "".join(f"{part:02x}" for part in parts)


# Begin for two
def stripes(game: Game) -> "list[tuple[list[int], float, float]]":
    """Orange's cells, each with the width and height of the stripe across it, as parts of a cell."""
    found = []
    for number, cell in enumerate(game.snake):
        sideways = game.heading in "LR" if number == 0 else cell[1] == game.snake[number - 1][1]
        thickness = 0.55 if number == 0 else 0.2
        found.append((cell, thickness, 0.8) if sideways else (cell, 0.8, thickness))
    return found


# End for two
def stamp(pen: "turtle.Turtle", shape: str, colour: str, x: float, y: float, width: float,
          height: float = 0, rim: str = "") -> None:
    """We count from the window's top left. A turtle counts from the middle, and upwards."""
    pen.shape(shape)
    # A turtle's shapes are 20 pixels wide.
    pen.shapesize((height or width) / 20, width / 20, 2 if rim and width > 16 else 1)
    pen.color(COLOURS[rim or colour], COLOURS[colour])
    pen.goto(x - WIDTH / 2, HEIGHT / 2 - y)
    pen.stamp()


def fill(pen: "turtle.Turtle", colour: str, box: "tuple[int, int, int, int]", rim: str = "") -> None:
    left, top, width, height = box
    stamp(pen, "square", colour, left + width / 2, top + height / 2, width, height, rim)


def font_for(size: int) -> "tuple[str, int, str]":
    return "Arial", -size, "bold"


@functools.lru_cache(maxsize=None)
def ruler(size: int) -> int:
    """An empty text that keeps its font loaded, since loading one for each letter is slow."""
    return turtle.getcanvas().create_text(0, 0, font=font_for(size))


@functools.lru_cache(maxsize=None)
def letter_width(letter: str, size: int) -> int:
    ruler(size)
    return int(turtle.getcanvas().tk.call("font", "measure", font_for(size), letter))


def write(tag: str, text: str, size: float, x: float, y: float, colour: str = "ink",
          room: float = CARD_ROOM + 12, is_centred: bool = True) -> None:
    """One line of text, made smaller if it is too wide. The tag is for rubbing it out. It goes straight onto
    the canvas, since an older turtle redraws the whole window for each thing it writes."""
    text, pixels = printable(text), max(6, int(size))
    while pixels > 6 and sum(letter_width(letter, pixels) for letter in text) > room:
        pixels -= 1
    turtle.getcanvas().create_text(x - WIDTH / 2, y - HEIGHT / 2, text=text, font=font_for(pixels), tags=tag,
                                   fill=COLOURS[colour], anchor="center" if is_centred else "w")


class Window:
    """One turtle draws the ground once for each level. Another draws all that moves."""

    def __init__(self) -> None:
        self.play = DuelPlay()
        self.card = Card(self.play, letter_width)
        self.screen = turtle.Screen()
        self.screen.setup(WIDTH + 4, HEIGHT + 12)
        self.screen.bgcolor(COLOURS["paper"])
        self.screen.tracer(0)
        self.screen.register_shape("star", tuple((down * 10, across * 10) for across, down in STAR))
        self.ground, self.pen = new_pen(), new_pen()
        self.ground_index = -1
        self.changed = True
        self.held = HeldKeys()
        self.screen.onclick(self.click)
        frame = self.screen.getcanvas().winfo_toplevel()
        frame.bind("<KeyPress>", self.key_down)
        frame.bind("<KeyRelease>", self.held.release)
        frame.bind("<FocusOut>", lambda event: self.look_away())
        frame.protocol("WM_DELETE_WINDOW", frame.quit)
        self.frame = frame
        self.timer = frame.after(0, self.run)

    def key_down(self, event: Any) -> None:
        if self.held.press(event) or not (self.play.is_steered or self.card.pages()):
            self.card.press(key_of(event), clock())
            self.changed = True

    def look_away(self) -> None:
        self.held.down.clear()  # The other window will hear of their release.
        self.play.look_away(clock())
        self.changed = True

    def click(self, x: float, y: float) -> None:
        self.card.click(x + WIDTH / 2, HEIGHT / 2 - y, clock())
        self.changed = True

    def run(self) -> None:
        if self.play.update(clock()) or self.changed:
            self.changed = False
            self.draw()
        self.timer = self.frame.after(2, self.run)

    def close(self) -> None:
        self.frame.after_cancel(self.timer)
        self.screen.bye()

    def place(self, cell: "list[int] | list[float]") -> "tuple[float, float]":
        return self.left + (cell[0] - 0.5) * self.size, self.top + (cell[1] - 0.5) * self.size

    def draw_ground(self) -> None:
        game = self.play.game
        self.ground_index = self.play.index
        self.left, self.top, self.size = board_place(game.width, game.height)
        COLOURS.update(SCENERIES[scenery_of(self.play.level)])
        COLOURS["later food"] = faded(COLOURS[game.rules["food"]], COLOURS["light grass"])
        self.ground.clear()
        self.screen.getcanvas().delete("ground")
        lawn = (self.left, self.top, self.size * game.width, self.size * game.height)
        fill(self.ground, "light grass", lawn)
        for cell in game.cells:
            tile = game.tile(cell)
            x, y = self.place(cell)
            if tile in "#:" or sum(cell) % 2 == 1:
                stamp(self.ground, "square", tile if tile in "#:" else "dark grass", x, y, self.size - 1)
            if tile in "OPQR":
                stamp(self.ground, "circle", tile, x, y, self.size - 3, rim="rim")
                write("ground", tile, self.size * 0.6, x, y, "paper")
            for dx, dy in game.deadly_sides(cell):
                thin, reach = self.size / 6, self.size * 5 / 12
                width, height = (thin, self.size) if dx else (self.size, thin)
                stamp(self.ground, "square", "kerb", x + dx * reach, y + dy * reach, width, height)
        for number, line in enumerate(textwrap.wrap(self.play.level["hint"], 80, max_lines=2)):
            write("ground", line, 15, BOARD_MIDDLE, HEIGHT - 38 + 21 * number, room=BOARD[2])

    def draw(self) -> None:
        play, game, pen = self.play, self.play.game, self.pen
        if self.ground_index != play.index:
            self.draw_ground()
        pen.clear()
        self.screen.getcanvas().delete("words")
        for number, cell in game.apples_left():
            stamp(pen, "circle", "later food", *self.place(cell), self.size * 0.8)
        if game.apple:
            stamp(pen, "circle", game.rules["food"], *self.place(game.apple), self.size * 0.8, rim="rim")
        for cell in game.snake:
            colour = "head" if cell == game.snake[0] else "body"
            stamp(pen, "square", colour, *self.place(cell), self.size - 3, rim="rim")
        self.draw_eyes(game)
        self.draw_numbers(game)
        # Begin for two
        if play.duel:
            for cell, width, height in stripes(play.duel.orange):
                stamp(pen, "square", "orange", *self.place(cell), self.size - 3, rim="rim")
                stamp(pen, "square", "stripe", *self.place(cell), width * self.size, height * self.size)
            self.draw_eyes(play.duel.orange)
            for tip in bumps(play.duel):
                stamp(pen, "circle", "kerb", *self.place(tip), self.size / 2)
                stamp(pen, "circle", "spark", *self.place(tip), self.size / 3)
        # End for two
        write("words", f"{play.status()}  {play.level['name']}", 19, BOARD_MIDDLE, 22, room=BOARD[2])
        self.draw_card()
        self.screen.title(printable(play.message()[0] or TITLE or "Snake Garden"))
        self.screen.update()

    def draw_eyes(self, game: Game) -> None:
        x, y = self.place(game.snake[0])
        dx, dy = STEPS[game.heading]
        for side in (-1, 1):
            eye = (x + (dx + dy * side) * self.size / 5, y + (dy + dx * side) * self.size / 5)
            stamp(self.pen, "circle", "paper", *eye, self.size / 5)

    def draw_numbers(self, game: Game) -> None:
        """The next apple's number is light on dark, so that it stands out without colour."""
        for number, cell in game.apples_left():
            right, down, width, height = number_disc(number, self.size)
            x, y = self.place(cell)
            ink, paper = ("paper", "ink") if cell == game.apple else ("ink", "paper")
            stamp(self.pen, "circle", paper, x + right, y + down, width, height, ink)
            write("words", str(number), height * 0.77, x + right, y + down, ink)

    def draw_card(self) -> None:
        card, pen = self.card, self.pen
        if self.play.message()[0]:
            fill(pen, "paper", CARD, "frame")
        else:
            fill(pen, "quiet card", CARD)
        for line, size, y in card.words():
            write("words", line, size, CARD_MIDDLE, y)
        for line, x, y in card.story():
            write("words", line, STORY_SIZE, x, y, is_centred=False)
        for middle_x, middle_y, is_earned in card.stars():
            stamp(pen, "star", "star edge" if is_earned else "no star", middle_x, middle_y, 72)
            stamp(pen, "star", "star" if is_earned else "paper", middle_x, middle_y, 58)
        for key, words, (left, top, width, height) in card.buttons():
            fill(pen, "frame", (left, top, width, height))
            write("words", words, 16, left + width / 2, top + height / 2, "paper", width - 12)


if __name__ == "__main__":
    try:
        import turtle
    except ImportError:
        sys.exit(tr("This Python has no turtle. On Debian or Ubuntu, install the package python3-tk."))
    window = Window()
    try:
        turtle.done()
    finally:
        window.close()  # IDLE keeps Python running, and the window would stay.
