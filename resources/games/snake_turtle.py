"""Snake, made with Snake Garden. Run this file with Python 3. It needs nothing else.

The arrows or W A S D steer, P pauses, and Space starts.
Where the snake moves only when steered, Backspace takes a move back.
# Begin for two
On a level for two (Duel), Blue has the arrows and Orange has W A S D.
# End for two
Below come the levels, the rules (Game), the screens and the clock (Play), and last the drawing.
"""

import sys
import textwrap
import time
from typing import Any

from snake_duel import DuelPlay, bumps, stripes
from snake_levels import TITLE, tr
from snake_play import COLOURS, STAR, number_disc, printable, wide_letters
from snake_rules import STEPS, Game

WIDTH, HEIGHT = 740, 500  # Room for the board, in pixels. A turtle's (0, 0) is in the middle.
LINE = 26  # Taken from it: above a puzzle for its moves, and below a steered snake for what it waits for.
KEYS = {
    "up": "U", "down": "D", "left": "L", "right": "R", "w": "U", "s": "D", "a": "L", "d": "R",
    "p": "pause", "space": "go", "backspace": "back", "return": "next", "kp_enter": "next",
}
# Begin for two
KEYS.update({"w": "U2", "s": "D2", "a": "L2", "d": "R2"})
CARD = 104  # Two heads can be anywhere, so on a level for two the card has room of its own, below the board.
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


def stamp(pen: "turtle.Turtle", shape: str, colour: str, x: float, y: float, width: float,
          height: float = 0) -> None:
    pen.shape(shape)
    pen.shapesize((height or width) / 20, width / 20)  # A turtle's shapes are 20 pixels wide.
    pen.color(COLOURS[colour])
    pen.goto(x, y)
    pen.stamp()


def write(pen: "turtle.Turtle", text: str, size: float, x: float, y: float, colour: str = "ink",
          room: float = WIDTH - 80) -> None:
    """One line of text, made smaller if it is too wide."""
    pixels = max(6, int(min(size, 1.6 * room / (len(text) + wide_letters(text) + 1))))
    pen.color(COLOURS[colour])
    pen.goto(x + 1, y - pixels * 0.6)
    pen.write(printable(text), align="center", font=("Arial", -pixels, "bold"))


class Window:
    """One turtle draws the ground once for each level. Another draws all that moves."""

    def __init__(self) -> None:
        self.play = DuelPlay()
        self.screen = turtle.Screen()
        self.screen.setup(WIDTH + 30, HEIGHT + 130)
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

    def press(self, key: str) -> None:
        self.play.press(key, clock())
        self.changed = True

    def key_down(self, event: Any) -> None:
        if self.held.press(event) or not self.play.is_steered:
            self.press(key_of(event))

    def look_away(self) -> None:
        self.held.down.clear()  # The other window will hear of their release.
        self.play.look_away(clock())
        self.changed = True

    def button(self, side: int) -> "tuple[float, float, float, float]":
        """Its middle, its width and its height."""
        # Begin for two
        if self.play.duel:
            return side * 246, 71 - HEIGHT / 2, 168, 30
        # End for two
        return side * 116, -84, 216, 38

    def click(self, x: float, y: float) -> None:
        middle_x, middle_y, width, height = self.button(1)
        is_onward = abs(x - middle_x) <= width / 2 and abs(y - middle_y) <= height / 2
        self.press("next" if is_onward and self.play.can_move_on() else "go")

    def run(self) -> None:
        if self.play.update(clock()) or self.changed:
            self.changed = False
            self.draw()
        self.timer = self.frame.after(2, self.run)

    def close(self) -> None:
        self.frame.after_cancel(self.timer)
        self.screen.bye()

    def place(self, cell: "list[int] | list[float]") -> "tuple[float, float]":
        game = self.play.game
        across, up = cell[0] - (game.width + 1) / 2, (game.height + 1) / 2 - cell[1]
        return across * self.size, self.middle + up * self.size

    def draw_ground(self) -> None:
        game = self.play.game
        self.ground_index = self.play.index
        self.above: int = LINE if game.apples else 0
        self.below: int = LINE if self.play.is_steered else 0
        # Begin for two
        if self.play.duel:
            self.below = CARD
        # End for two
        self.size: int = min(WIDTH // game.width, (HEIGHT - self.above - self.below) // game.height)
        self.middle: float = (self.below - self.above) / 2
        self.ground.clear()
        stamp(self.ground, "square", "light grass", 0, self.middle, self.size * game.width,
              self.size * game.height)
        for cell in game.cells:
            tile = game.tile(cell)
            x, y = self.place(cell)
            if tile in "#:" or sum(cell) % 2 == 1:
                stamp(self.ground, "square", tile if tile in "#:" else "dark grass", x, y, self.size - 1)
            if tile in "OPQR":
                stamp(self.ground, "circle", tile, x, y, self.size - 2)
                write(self.ground, tile, self.size * 0.6, x, y, "paper")
            for dx, dy in game.deadly_sides(cell):
                thin, reach = self.size / 6, self.size * 5 / 12
                width, height = (thin, self.size) if dx else (self.size, thin)
                stamp(self.ground, "square", "kerb", x + dx * reach, y - dy * reach, width, height)
        for number, line in enumerate(textwrap.wrap(self.play.level["hint"], 80, max_lines=2)):
            write(self.ground, line, 15, 0, -HEIGHT / 2 - 20 - 20 * number)

    def draw(self) -> None:
        play, game, pen = self.play, self.play.game, self.pen
        if self.ground_index != play.index:
            self.draw_ground()
        pen.clear()
        for number, cell in game.apples_left():
            stamp(pen, "circle", "later " + game.rules["food"], *self.place(cell), self.size * 0.8)
        if game.apple:
            stamp(pen, "circle", game.rules["food"], *self.place(game.apple), self.size * 0.8)
        for cell in game.snake:
            colour = "head" if cell == game.snake[0] else "body"
            stamp(pen, "square", colour, *self.place(cell), self.size - 3)
        self.draw_eyes(game)
        self.draw_numbers(game)
        # Begin for two
        if play.duel:
            for cell, width, height in stripes(play.duel.orange):
                stamp(pen, "square", "orange", *self.place(cell), self.size - 3)
                stamp(pen, "square", "stripe", *self.place(cell), width * self.size, height * self.size)
            self.draw_eyes(play.duel.orange)
            for tip in bumps(play.duel):
                stamp(pen, "circle", "kerb", *self.place(tip), self.size / 2)
                stamp(pen, "circle", "spark", *self.place(tip), self.size / 3)
        # End for two
        write(pen, f"{play.status()}  {play.level['name']}", 19, 0, HEIGHT / 2 + 28)
        if game.apples:
            write(pen, play.moves_and_par(), 19, 0, HEIGHT / 2 + 26 - LINE)
        write(pen, play.waiting_words(), 15, 0, LINE - 20 - HEIGHT / 2, "#", room=WIDTH + 10)
        self.draw_card()
        self.screen.title(printable(play.message()[0] or TITLE or "Snake Garden"))
        self.screen.update()

    def draw_eyes(self, game: Game) -> None:
        x, y = self.place(game.snake[0])
        dx, dy = STEPS[game.heading]
        for side in (-1, 1):
            eye = (x + (dx + dy * side) * self.size / 5, y - (dy + dx * side) * self.size / 5)
            stamp(self.pen, "circle", "paper", *eye, self.size / 5)

    def draw_numbers(self, game: Game) -> None:
        """The next apple's number is light on dark, so that it stands out without colour. The numbers go
        straight onto the canvas, since an older turtle redraws the whole window for each thing it writes."""
        canvas = self.screen.getcanvas()
        canvas.delete("number")
        for number, cell in game.apples_left():
            right, down, width, height = number_disc(number, self.size)
            x, y = self.place(cell)
            x, y = x + right, down - y  # A canvas counts downwards.
            ink, paper = ("paper", "ink") if cell == game.apple else ("ink", "paper")
            canvas.create_oval(x - width / 2, y - height / 2, x + width / 2, y + height / 2,
                               fill=COLOURS[paper], outline=COLOURS[ink], tags="number")
            canvas.create_text(x, y, text=str(number), font=("Arial", -int(height * 0.77), "bold"),
                               fill=COLOURS[ink], tags="number")

    def draw_frame(self, middle: float, width: int = WIDTH - 60, height: int = 96) -> None:
        stamp(self.pen, "square", "#", 0, middle, width + 4, height + 4)
        stamp(self.pen, "square", "paper", 0, middle, width, height)

    def draw_buttons(self) -> None:
        for side, words in self.play.buttons():
            x, y, width, height = self.button(side)
            stamp(self.pen, "square", "#", x, y, width, height)
            write(self.pen, words, 15, x, y, "paper", room=width + 4)

    def draw_solved_card(self) -> None:
        big, small = self.play.message()
        self.draw_frame(0, 490, 250)
        write(self.pen, big, 32, 0, 90)
        stars = self.play.stars()
        for number, is_earned in enumerate(stars):
            x = 80 * (number - (len(stars) - 1) / 2)
            stamp(self.pen, "star", "star edge" if is_earned else "no star", x, 22, 72)
            stamp(self.pen, "star", "star" if is_earned else "paper", x, 22, 58)
        write(self.pen, small, 19, 0, -36, room=450)
        self.draw_buttons()

    def draw_card(self) -> None:
        # Begin for two
        if self.play.duel:
            return self.draw_card_for_two()
        # End for two
        if self.play.screen == "solved":
            return self.draw_solved_card()
        big, small = self.play.message()
        if big:
            # The card keeps away from the snake's head.
            x, y = self.place(self.play.game.snake[0])
            middle = HEIGHT / 2 - 64 - self.above if y < self.middle else 64 - HEIGHT / 2 + self.below
            self.draw_frame(middle)
            write(self.pen, big, 32, 0, middle + 16)
            write(self.pen, small, 17, 0, middle - 24)
    # Begin for two

    def draw_card_for_two(self) -> None:
        big, small = self.play.message()
        middle = 46 - HEIGHT / 2
        if big:
            self.draw_frame(middle)
            write(self.pen, big, 28, 0, middle + 25, room=316)
            write(self.pen, small, 16, 0, middle - 8)
        write(self.pen, self.play.footnote(), 16, 0, middle - 31)
        self.draw_buttons()
    # End for two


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
