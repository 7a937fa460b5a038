"""Snake, made with Snake Garden. Run this file with Python 3 and pygame.

The arrows or W A S D steer, P pauses, and Space starts.
Where the snake moves only when steered, Backspace takes a move back.
# Begin for two
On a level for two (Duel), Blue has the arrows and Orange has W A S D.
# End for two
Below come the levels, the rules (Game), the screens and the clock (Play), and last the drawing.
"""

import functools
import os
import sys
import textwrap
import warnings

from snake_duel import DuelPlay, bumps, stripes
from snake_levels import TITLE, tr
from snake_play import COLOURS, STAR, number_disc, printable, wide_letters
from snake_rules import STEPS, Game

WIDTH, HEIGHT = 760, 620  # The window, in pixels.
TOP, BOTTOM = 44, 56  # Room above the board for the score, and below it for the hint.
LINE = 26  # More room: above a puzzle for its moves, and below a steered snake for what it waits for.
# Begin for two
CARD = 104  # Two heads can be anywhere, so on a level for two the card has room of its own, below the board.
# End for two
CHINESE_FONTS = "microsoftyahei,hiraginosansgb,notosanscjksc,wenquanyimicrohei,droidsansfallback,simhei"


@functools.lru_cache(maxsize=None)
def font_for(size: int, is_chinese: bool) -> "pygame.font.Font":
    """Pygame's own font has no Chinese letters, so those come from one on this computer."""
    found = pygame.font.match_font(CHINESE_FONTS) if is_chinese else None
    if is_chinese and not found:
        warnings.warn(tr("Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK."))
    return pygame.font.Font(found, size * 3 // 4 if found else size)


def write(window: "pygame.surface.Surface", text: str, size: int, centre: "tuple[int, int]",
          colour: str = "ink", room: int = WIDTH - 100) -> None:
    """One line of text, made smaller if it is too wide."""
    picture = font_for(size, wide_letters(text) > 0).render(printable(text) or " ", True, COLOURS[colour])
    if picture.get_width() > room:
        picture = pygame.transform.rotozoom(picture, 0, room / picture.get_width())
    window.blit(picture, picture.get_rect(center=centre))


def draw_eyes(window: "pygame.surface.Surface", game: Game, head: "pygame.rect.Rect") -> None:
    x, y = head.center
    dx, dy = STEPS[game.heading]
    for side in (-1, 1):
        eye = (x + (dx + dy * side) * head.width / 5, y + (dy + dx * side) * head.width / 5)
        pygame.draw.circle(window, COLOURS["paper"], eye, head.width / 8)


def draw_number(window: "pygame.surface.Surface", number: int, cell: "pygame.rect.Rect",
                is_next: bool) -> None:
    """The next apple's number is light on dark, so that it stands out without colour."""
    right, down, width, height = number_disc(number, cell.width)
    disc = pygame.Rect(0, 0, width, height)
    disc.center = (round(cell.centerx + right), round(cell.centery + down))
    disc.clamp_ip(window.get_rect())
    ink, paper = ("paper", "ink") if is_next else ("ink", "paper")
    pygame.draw.rect(window, COLOURS[paper], disc, border_radius=disc.height)
    pygame.draw.rect(window, COLOURS[ink], disc, width=1, border_radius=disc.height)
    write(window, str(number), int(height * 1.15), (disc.centerx, disc.centery + 1), ink)


def draw_board(window: "pygame.surface.Surface", play: DuelPlay) -> None:
    game = play.game
    top = TOP + (LINE if game.apples else 0)
    room = HEIGHT - top - BOTTOM - (LINE if play.is_steered else 0)
    # Begin for two
    if play.duel:
        room -= CARD
    # End for two
    size = min(WIDTH // game.width, room // game.height)
    left = (WIDTH - size * game.width) // 2

    def square(cell: "list[int]") -> "pygame.rect.Rect":
        return pygame.Rect(left + (cell[0] - 1) * size, top + (cell[1] - 1) * size, size, size)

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
    for number, cell in game.apples_left():
        pygame.draw.circle(window, COLOURS["later " + game.rules["food"]], square(cell).center, size * 0.4)
    if game.apple:
        pygame.draw.circle(window, COLOURS[game.rules["food"]], square(game.apple).center, size * 0.4)
    for cell in game.snake:
        colour = COLOURS["head" if cell == game.snake[0] else "body"]
        pygame.draw.rect(window, colour, square(cell).inflate(-1, -1), border_radius=size // 4)
    draw_eyes(window, game, square(game.snake[0]))
    for number, cell in game.apples_left():
        draw_number(window, number, square(cell), cell == game.apple)
    # Begin for two
    if play.duel:
        for cell, width, height in stripes(play.duel.orange):
            pygame.draw.rect(window, COLOURS["orange"], square(cell).inflate(-1, -1), border_radius=size // 4)
            stripe = square(cell).inflate(int((width - 1) * size), int((height - 1) * size))
            pygame.draw.rect(window, COLOURS["stripe"], stripe, border_radius=size // 8)
        draw_eyes(window, play.duel.orange, square(play.duel.orange.snake[0]))
        for column, row in bumps(play.duel):
            x, y = square([1, 1]).center
            tip = (x + (column - 1) * size, y + (row - 1) * size)
            for colour, radius in (("kerb", size / 4), ("spark", size / 6)):
                pygame.draw.circle(window, COLOURS[colour], tip, radius)
    # End for two


def draw_frame(window: "pygame.surface.Surface", top: int, width: int = WIDTH - 80, height: int = 96) -> None:
    frame = ((WIDTH - width) // 2, top, width, height)
    pygame.draw.rect(window, COLOURS["paper"], frame, border_radius=14)
    pygame.draw.rect(window, COLOURS["#"], frame, width=2, border_radius=14)


def button(play: DuelPlay, side: int) -> "pygame.rect.Rect":
    # Begin for two
    if play.duel:
        return pygame.Rect(WIDTH // 2 + side * 246 - 82, HEIGHT - BOTTOM - 87, 164, 32)
    # End for two
    return pygame.Rect(WIDTH // 2 + side * 116 - 108, 366, 216, 40)


def draw_buttons(window: "pygame.surface.Surface", play: DuelPlay) -> None:
    for side, words in play.buttons():
        place = button(play, side)
        pygame.draw.rect(window, COLOURS["#"], place, border_radius=8)
        write(window, words, 24, place.center, "paper", room=place.width - 12)


def draw_solved_card(window: "pygame.surface.Surface", play: DuelPlay) -> None:
    big, small = play.message()
    draw_frame(window, 176, 490, 250)
    write(window, big, 48, (WIDTH // 2, 212))
    stars = play.stars()
    for number, is_earned in enumerate(stars):
        x = WIDTH / 2 + 80 * (number - (len(stars) - 1) / 2)
        edge, inside = ("star edge", "star") if is_earned else ("no star", "paper")
        for colour, reach in ((edge, 36), (inside, 30)):
            corners = [(x + across * reach, 278 + down * reach) for across, down in STAR]
            pygame.draw.polygon(window, COLOURS[colour], corners)
    write(window, small, 28, (WIDTH // 2, 338), room=450)
    draw_buttons(window, play)


# Begin for two
def draw_card_for_two(window: "pygame.surface.Surface", play: DuelPlay) -> None:
    big, small = play.message()
    top = HEIGHT - BOTTOM - 96
    if big:
        draw_frame(window, top)
        write(window, big, 42, (WIDTH // 2, top + 26), room=316)
        write(window, small, 25, (WIDTH // 2, top + 57))
    write(window, play.footnote(), 25, (WIDTH // 2, top + 80))
    draw_buttons(window, play)


# End for two
def draw_card(window: "pygame.surface.Surface", play: DuelPlay) -> None:
    # Begin for two
    if play.duel:
        return draw_card_for_two(window, play)
    # End for two
    if play.screen == "solved":
        return draw_solved_card(window, play)
    big, small = play.message()
    if big:
        # The card keeps away from the snake's head.
        high = TOP + 16 + (LINE if play.game.apples else 0)
        low = HEIGHT - BOTTOM - 112 - (LINE if play.is_steered else 0)
        top = high if play.game.snake[0][1] > play.game.height / 2 else low
        draw_frame(window, top)
        write(window, big, 48, (WIDTH // 2, top + 34))
        write(window, small, 26, (WIDTH // 2, top + 72))


def draw(window: "pygame.surface.Surface", play: DuelPlay) -> None:
    window.fill(COLOURS["paper"])
    draw_board(window, play)
    write(window, f"{play.status()}  {play.level['name']}", 28, (WIDTH // 2, TOP // 2))
    if play.game.apples:
        write(window, play.moves_and_par(), 28, (WIDTH // 2, TOP // 2 + LINE + 2))
    write(window, play.waiting_words(), 24, (WIDTH // 2, HEIGHT - BOTTOM - 8), "#", room=WIDTH - 30)
    for number, line in enumerate(textwrap.wrap(play.level["hint"], 85, max_lines=2)):
        write(window, line, 24, (WIDTH // 2, HEIGHT - 38 + 21 * number))
    draw_card(window, play)
    pygame.display.set_caption(printable(play.message()[0] or TITLE or "Snake Garden"))
    pygame.display.flip()


def main() -> None:
    play = DuelPlay()
    pygame.display.init()
    pygame.font.init()
    window = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.key.stop_text_input()  # A Chinese input method would take the letter keys.
    # Scancodes are places on the keyboard, so they work in every language. A held key comes only once.
    keys = {
        pygame.KSCAN_UP: "U", pygame.KSCAN_DOWN: "D", pygame.KSCAN_LEFT: "L", pygame.KSCAN_RIGHT: "R",
        pygame.KSCAN_W: "U", pygame.KSCAN_S: "D", pygame.KSCAN_A: "L", pygame.KSCAN_D: "R",
        pygame.KSCAN_P: "pause", pygame.KSCAN_SPACE: "go", pygame.KSCAN_BACKSPACE: "back",
        pygame.KSCAN_RETURN: "next", pygame.KSCAN_KP_ENTER: "next",
    }
    # Begin for two
    keys.update({pygame.KSCAN_W: "U2", pygame.KSCAN_S: "D2", pygame.KSCAN_A: "L2", pygame.KSCAN_D: "R2"})
    # End for two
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
                is_onward = play.can_move_on() and button(play, 1).collidepoint(event.pos)
                play.press("next" if is_onward else "go", now)
            elif event.type == pygame.WINDOWFOCUSLOST:
                play.look_away(now)
        if play.update(now) or any(event.type != pygame.MOUSEMOTION for event in events):
            draw(window, play)


def command_for_pygame() -> str:
    """Debian and Ubuntu let only apt add to their own Python."""
    if sys.executable.startswith("/usr/bin/") and os.path.exists("/etc/debian_version"):
        return "sudo apt install python3-pygame"
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip install pygame-ce"


if __name__ == "__main__":
    try:
        import pygame
    except ImportError:
        sys.exit("\n".join([tr("This game needs pygame. To get it, type this in a terminal:"),
                            "    " + command_for_pygame(),
                            tr("In Thonny, choose Tools, then Manage packages, and search for pygame-ce.")]))
    try:
        main()
    finally:
        pygame.quit()  # IDLE keeps Python running, and the window would stay.
