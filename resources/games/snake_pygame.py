"""Snake, made with Snake Garden. Run this file with Python 3 and pygame.

The arrows or W A S D steer, P pauses, M switches the sound, and Space starts.
Where the snake moves only when steered, Backspace takes a move back.
# Begin for two
On a level for two (Duel), Blue has the arrows and Orange has W A S D.
# End for two
Below come the levels, the rules (Game), the screens and the clock (Play), and the drawing.
"""

import functools
import os
import sys
import textwrap
import warnings

from snake_card import BOARD, BOARD_MIDDLE, CARD, CARD_MIDDLE, CARD_ROOM, HEIGHT, STORY_SIZE, WIDTH
from snake_card import Card, board_place, is_in
from snake_duel import DuelPlay, bumps
from snake_levels import TITLE, tr
from snake_play import COLOURS, STAR, is_wide, number_disc, printable, scenery_of
from snake_sound import Speaker
from snake_sprites import ground, snake_parts, sprite

SOUND_BUTTON = (CARD[0] + 88, 8, CARD[2] - 88, 28)
# Pygame's own font has no Chinese letters and no emoji, so those come from fonts on this computer.
FONTS = {
    "chinese": "microsoftyahei,hiraginosansgb,notosanscjksc,wenquanyimicrohei,droidsansfallback,simhei",
    "emoji": "segoeuiemoji,applecoloremoji,notocoloremoji",
}


def kind_of(letter: str) -> str:
    if 0x2600 <= ord(letter) < 0x2C00 or 0x1F000 <= ord(letter) < 0x20000:
        return "emoji"
    return "chinese" if is_wide(letter) else "plain"


@functools.lru_cache(maxsize=None)
def font_for(kind: str, size: int) -> "pygame.font.Font":
    found = pygame.font.match_font(FONTS[kind]) if kind in FONTS else None
    if kind == "chinese" and not found:
        warnings.warn(tr("Chinese letters show as boxes. To see them, install a font such as Noto Sans CJK."))
    return pygame.font.Font(found, size if found else size * 3 // 2)


def letters_picture(text: str, size: int, colour: str) -> "pygame.surface.Surface":
    """For letters of one kind."""
    kind = kind_of(text[0])
    try:
        picture = font_for(kind, size).render(text, True, COLOURS[colour])
    except (pygame.error, UnicodeError):  # A letter with no width, or an emoji in an older pygame.
        picture = font_for("plain", size).render(" ", True, COLOURS[colour])
    if kind == "emoji":  # They may come in one size only.
        return pygame.transform.rotozoom(picture, 0, 1.15 * size / picture.get_height())
    return picture


@functools.lru_cache(maxsize=None)
def letter_width(letter: str, size: int) -> int:
    return letters_picture(letter, size, "ink").get_width()


@functools.lru_cache(maxsize=300)
def line_pictures(text: str, size: int, colour: str, room: int) -> "list[pygame.surface.Surface]":
    """A picture for each stretch of letters of one kind. They are made smaller if the line is too wide."""
    stretches: list[str] = []
    for letter in printable(text):
        if stretches and kind_of(stretches[-1][0]) == kind_of(letter):
            stretches[-1] += letter
        else:
            stretches.append(letter)
    pictures = [letters_picture(stretch, size, colour) for stretch in stretches]
    scale = room / max(1, sum(picture.get_width() for picture in pictures))
    return [pygame.transform.rotozoom(picture, 0, scale) for picture in pictures] if scale < 1 else pictures


def write(window: "pygame.surface.Surface", text: str, size: int, place: "tuple[int, int]",
          colour: str = "ink", room: int = CARD_ROOM + 12, is_centred: bool = True) -> None:
    """One line of text. The place is its middle, or else its left end."""
    pictures = line_pictures(text, size, colour, room)
    x, y = place
    if is_centred:
        x -= sum(picture.get_width() for picture in pictures) // 2
    for picture in pictures:
        window.blit(picture, (x, y - picture.get_height() // 2))
        x += picture.get_width()


def draw_number(window: "pygame.surface.Surface", number: int, cell: "pygame.rect.Rect",
                is_next: bool) -> None:
    """The next apple's number is light on dark, so that it stands out without colour."""
    right, down, width, height = number_disc(number, cell.width)
    disc = pygame.Rect(0, 0, width, height)
    disc.center = (round(cell.centerx + right), round(cell.centery + down))
    ink, paper = ("paper", "ink") if is_next else ("ink", "paper")
    pygame.draw.rect(window, COLOURS[paper], disc, border_radius=disc.height)
    pygame.draw.rect(window, COLOURS[ink], disc, width=1, border_radius=disc.height)
    write(window, str(number), int(height * 0.78), (disc.centerx, disc.centery + 1), ink)


GROUNDS: "dict[str, pygame.surface.Surface]" = {}  # The latest one is kept, since drawing it takes time.


def draw_board(window: "pygame.surface.Surface", play: DuelPlay) -> None:
    game, scenery = play.game, scenery_of(play.level)
    left, top, size = board_place(game.width, game.height)

    def square(cell: "list[int]") -> "pygame.rect.Rect":
        return pygame.Rect(left + (cell[0] - 1) * size, top + (cell[1] - 1) * size, size, size)

    shows = str([scenery, game.rules["edges"], game.rows])
    if shows not in GROUNDS:
        GROUNDS.clear()
        GROUNDS[shows] = ground(game, scenery, size)
    window.blit(GROUNDS[shows], (left, top))
    for number, cell in game.apples_left()[:-1]:
        window.blit(sprite(game.rules["food"], scenery, size, "R", 102), square(cell))
    if game.apple:
        window.blit(sprite(game.rules["food"], scenery, size), square(game.apple))
    for cell, name, heading in snake_parts(game):
        window.blit(sprite(name, scenery, size, heading), square(cell))
    for number, cell in game.apples_left():
        draw_number(window, number, square(cell), cell == game.apple)
    # Begin for two
    if play.duel:
        for cell, name, heading in snake_parts(play.duel.orange):
            window.blit(sprite("orange " + name, scenery, size, heading), square(cell))
        for column, row in bumps(play.duel):
            tip = (left + (column - 0.5) * size, top + (row - 0.5) * size)
            for colour, radius in (("kerb", size / 4), ("spark", size / 6)):
                pygame.draw.circle(window, COLOURS[colour], tip, radius)
    # End for two


def draw_button(window: "pygame.surface.Surface", words: str, box: "tuple[int, int, int, int]",
                is_lit: bool = True) -> None:
    pygame.draw.rect(window, COLOURS["frame" if is_lit else "quiet card"], box, border_radius=8)
    write(window, words, 16, pygame.Rect(box).center, "paper" if is_lit else "ink", room=box[2] - 12)


def draw_card(window: "pygame.surface.Surface", card: Card) -> None:
    if card.play.message()[0]:
        pygame.draw.rect(window, COLOURS["frame"], CARD, width=3, border_radius=14)
    else:
        pygame.draw.rect(window, COLOURS["quiet card"], CARD, border_radius=14)
    for line, size, y in card.words():
        write(window, line, size, (CARD_MIDDLE, y))
    for line, x, y in card.story():
        write(window, line, STORY_SIZE, (x, y), is_centred=False)
    for middle_x, middle_y, is_earned in card.stars():
        edge, inside = ("star edge", "star") if is_earned else ("no star", "paper")
        for colour, reach in ((edge, 36), (inside, 30)):
            corners = [(middle_x + across * reach, middle_y + down * reach) for across, down in STAR]
            pygame.draw.polygon(window, COLOURS[colour], corners)
    for key, words, box in card.buttons():
        draw_button(window, words, box)


def draw(window: "pygame.surface.Surface", card: Card, speaker: Speaker) -> None:
    play = card.play
    window.fill(COLOURS["paper"])
    draw_board(window, play)
    write(window, f"{play.status()}  {play.level['name']}", 19, (BOARD_MIDDLE, 22), room=BOARD[2])
    for number, line in enumerate(textwrap.wrap(play.level["hint"], 85, max_lines=2)):
        write(window, line, 16, (BOARD_MIDDLE, HEIGHT - 38 + 21 * number), room=BOARD[2])
    draw_card(window, card)
    draw_button(window, speaker.words(), SOUND_BUTTON, speaker.is_on)
    pygame.display.set_caption(printable(play.message()[0] or TITLE or "Snake Garden"))
    pygame.display.flip()


def play_sounds(play: DuelPlay, speaker: Speaker) -> None:
    for name in play.sounds:
        speaker.play(name)
    play.sounds = []


def main() -> None:
    play = DuelPlay()
    pygame.display.init()
    pygame.font.init()
    window = pygame.display.set_mode((WIDTH, HEIGHT))
    pygame.key.stop_text_input()  # A Chinese input method would take the letter keys.
    card, speaker = Card(play, letter_width), Speaker()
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
    draw(window, card, speaker)
    while True:
        pygame.time.wait(2)
        now = pygame.time.get_ticks()
        events = pygame.event.get()
        for event in events:
            if event.type == pygame.QUIT:
                return
            is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == 1
            scancode = event.scancode if event.type == pygame.KEYDOWN else 0
            # A French keyboard has its M in another place.
            is_m = scancode and (scancode == pygame.KSCAN_M or event.key == pygame.K_m)
            if is_m or (is_click and is_in(SOUND_BUTTON, *event.pos)):
                speaker.switch()
            elif scancode in keys:
                card.press(keys[scancode], now)
            elif is_click:
                card.click(event.pos[0], event.pos[1], now)
            elif event.type == pygame.WINDOWFOCUSLOST:
                play.look_away(now)
            play_sounds(play, speaker)
        if play.update(now) or any(event.type != pygame.MOUSEMOTION for event in events):
            play_sounds(play, speaker)
            draw(window, card, speaker)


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
