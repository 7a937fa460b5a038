"""Snake, made with Snake Garden. Run this file with Python 3 and pygame.

The arrows or W A S D steer, P pauses, and Space starts.
Below come the levels, the rules (Game), the screens and the clock (Play), and last the drawing.
"""

import sys
import textwrap

from snake_levels import TITLE
from snake_rules import COLOURS, STEPS, Play, printable

WIDTH, HEIGHT = 760, 620  # The window, in pixels.
TOP, BOTTOM = 44, 56  # Room above the board for the score, and below it for the hint.


def write(window: "pygame.surface.Surface", text: str, size: int, centre: "tuple[int, int]",
          colour: str = "ink") -> None:
    """One line of text, made smaller if it is too wide."""
    picture = pygame.font.Font(None, size).render(printable(text) or " ", True, COLOURS[colour])
    if picture.get_width() > WIDTH - 100:
        picture = pygame.transform.rotozoom(picture, 0, (WIDTH - 100) / picture.get_width())
    window.blit(picture, picture.get_rect(center=centre))


def draw_board(window: "pygame.surface.Surface", play: Play) -> None:
    game = play.game
    size = min(WIDTH // game.width, (HEIGHT - TOP - BOTTOM) // game.height)
    left = (WIDTH - size * game.width) // 2

    def square(cell: "list[int]") -> "pygame.rect.Rect":
        return pygame.Rect(left + (cell[0] - 1) * size, TOP + (cell[1] - 1) * size, size, size)

    for cell in game.cells:
        tile = game.tile(cell)
        grass = "light grass" if sum(cell) % 2 == 0 else "dark grass"
        pygame.draw.rect(window, COLOURS[tile if tile in "#:" else grass], square(cell))
        if tile in "OPQR":
            pygame.draw.ellipse(window, COLOURS[tile], square(cell))
            write(window, tile, size, square(cell).center, "paper")
        for dx, dy in game.deadly_sides(cell):
            beyond = square(cell).move(dx * (size * 5 // 6), dy * (size * 5 // 6))
            pygame.draw.rect(window, COLOURS["kerb"], square(cell).clip(beyond))
    if game.apple:
        pygame.draw.circle(window, COLOURS[game.rules["food"]], square(game.apple).center, size * 0.4)
    for cell in game.snake:
        colour = COLOURS["head" if cell == game.snake[0] else "body"]
        pygame.draw.rect(window, colour, square(cell).inflate(-1, -1), border_radius=size // 4)
    x, y = square(game.snake[0]).center
    dx, dy = STEPS[game.heading]
    for side in (-1, 1):
        eye = (x + (dx + dy * side) * size / 5, y + (dy + dx * side) * size / 5)
        pygame.draw.circle(window, COLOURS["paper"], eye, size / 8)


def draw(window: "pygame.surface.Surface", play: Play) -> None:
    window.fill(COLOURS["paper"])
    draw_board(window, play)
    write(window, f"{play.status()}  {play.level['name']}", 28, (WIDTH // 2, TOP // 2))
    for number, line in enumerate(textwrap.wrap(play.level["hint"], 85, max_lines=2)):
        write(window, line, 24, (WIDTH // 2, HEIGHT - 38 + 21 * number))
    big, small = play.message()
    if big:
        # The card keeps away from the snake's head.
        top = TOP + 16 if play.game.snake[0][1] > play.game.height / 2 else HEIGHT - BOTTOM - 112
        pygame.draw.rect(window, COLOURS["paper"], (40, top, WIDTH - 80, 96), border_radius=14)
        pygame.draw.rect(window, COLOURS["#"], (40, top, WIDTH - 80, 96), width=2, border_radius=14)
        write(window, big, 48, (WIDTH // 2, top + 34))
        write(window, small, 26, (WIDTH // 2, top + 72))
    pygame.display.set_caption(printable(big or TITLE or "Snake Garden"))
    pygame.display.flip()


def main() -> None:
    pygame.display.init()
    pygame.font.init()
    window = pygame.display.set_mode((WIDTH, HEIGHT))
    # Scancodes are places on the keyboard, so they work in every language.
    keys = {
        pygame.KSCAN_UP: "U", pygame.KSCAN_DOWN: "D", pygame.KSCAN_LEFT: "L", pygame.KSCAN_RIGHT: "R",
        pygame.KSCAN_W: "U", pygame.KSCAN_S: "D", pygame.KSCAN_A: "L", pygame.KSCAN_D: "R",
        pygame.KSCAN_P: "pause", pygame.KSCAN_SPACE: "go",
    }
    play = Play()
    draw(window, play)
    while True:
        pygame.time.wait(2)
        now = pygame.time.get_ticks()
        events = pygame.event.get()
        for event in events:
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.scancode in keys:
                play.press(keys[event.scancode], now)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
                play.press("go", now)
            elif event.type == pygame.WINDOWFOCUSLOST:
                play.pause(now)
        if play.update(now) or any(event.type != pygame.MOUSEMOTION for event in events):
            draw(window, play)


if __name__ == "__main__":
    try:
        import pygame
    except ImportError:
        sys.exit("This game needs pygame. To get it, type this in a terminal:\n"
                 "    python -m pip install pygame-ce\n"
                 "In Thonny, choose Tools, then Manage packages, and search for pygame-ce.")
    try:
        main()
    finally:
        pygame.quit()  # IDLE keeps Python running, and the window would stay.
