"""The card beside the board, which both Python games share."""

import functools
from typing import Any

from snake_duel import DuelPlay
from snake_levels import ENDING, OPENING, TITLE, tr
from snake_play import is_wide, printable

WIDTH, HEIGHT = 1020, 620  # The window, in pixels.
# A box is its left, its top, its width and its height.
BOARD = (6, 44, 720, 520)
CARD = (734, 44, 278, 568)  # It has room of its own, so it never hides a snake.
BOARD_MIDDLE, CARD_MIDDLE = BOARD[0] + BOARD[2] // 2, CARD[0] + CARD[2] // 2
CARD_ROOM = CARD[2] - 28  # For a line of text.
STORY_SIZE, STORY_LINES = 16, 15  # The height of a story's letters, and the lines on each page.


def board_place(columns: int, rows: int) -> "tuple[int, int, int]":
    """The left and the top of a board, and the size of its cells."""
    left, top, width, height = BOARD
    size = min(width // columns, height // rows)
    return left + (width - size * columns) // 2, top + (height - size * rows) // 2, size


def is_in(box: "tuple[int, int, int, int]", x: float, y: float) -> bool:
    return box[0] <= x < box[0] + box[2] and box[1] <= y < box[1] + box[3]


@functools.lru_cache(maxsize=200)
def wrapped(text: str, size: int, letter_width: Any) -> "list[str]":
    """The text in lines that fit the card. A line ends after a word, unless the word is too long for it."""
    lines = []
    for paragraph in text.splitlines():
        line, width, word_start = "", 0, 0
        for letter in printable(paragraph):
            if is_wide(letter) and letter.isalpha():  # Chinese has no spaces between its words.
                word_start = len(line)
            if letter != " " and width + letter_width(letter, size) > CARD_ROOM:
                end = word_start or len(line)
                lines.append(line[:end].rstrip())
                line, word_start = line[end:], 0
                width = sum(letter_width(kept, size) for kept in line)
            line += letter
            width += letter_width(letter, size)
            if letter == " ":
                word_start = len(line)
        lines.append(line.rstrip())
    return lines


class Card:
    """What the card says and where, and which page of a story it is at. It draws nothing."""

    def __init__(self, play: DuelPlay, letter_width: Any) -> None:
        self.play = play
        self.letter_width = letter_width  # Gives a letter's width in pixels, for a size.
        self.page = 0

    def pages(self) -> "list[list[str]]":
        """The lines on each page of the story, if there is one to show now."""
        story = {"title": OPENING, "finished": ENDING}.get(self.play.screen, "")
        pages: list[list[str]] = []
        for line in wrapped(story, STORY_SIZE, self.letter_width):
            if pages and len(pages[-1]) < STORY_LINES:
                pages[-1].append(line)
            elif line:  # No page begins with an empty line.
                pages.append([line])
        return pages

    def has_more(self) -> bool:
        return self.page + 1 < len(self.pages())

    def press(self, key: str, now: float) -> None:
        """A story takes the keys that turn its pages, and the game gets the others."""
        if key in ("go", "R") and self.has_more():
            self.page += 1
        elif key == "L" and self.page > 0:
            self.page -= 1
        else:
            skips_opening = key == "next" and self.play.screen == "title" and self.pages()
            screen = self.play.screen
            self.play.press("go" if skips_opening else key, now)
            if self.play.screen != screen:
                self.page = 0

    def click(self, x: float, y: float, now: float) -> None:
        self.press(next((key for key, words, box in self.buttons() if is_in(box, x, y)), "go"), now)

    def buttons(self) -> "list[tuple[str, str, tuple[int, int, int, int]]]":
        """The key that each stands for, its words and its box."""
        left = CARD_MIDDLE - CARD_ROOM // 2
        buttons = [(key, words, (left, 400 + 48 * number, CARD_ROOM, 40))
                   for number, (key, words) in enumerate(self.play.buttons())]
        if self.page > 0:
            buttons.append(("L", "<", (left, 468, 64, 32)))
        if self.has_more():
            buttons.append(("R", ">", (left + CARD_ROOM - 64, 468, 64, 32)))
        return buttons

    def stars(self) -> "list[tuple[float, float, bool]]":
        """The middle of each star, and whether it is earned."""
        stars = self.play.stars() if self.play.screen == "solved" else []
        return [(CARD_MIDDLE + 80 * (number - (len(stars) - 1) / 2), 262, is_earned)
                for number, is_earned in enumerate(stars)]

    def story(self) -> "list[tuple[str, int, int]]":
        """The lines of this page, each with its left end and the height of its middle."""
        pages = self.pages()
        spare = (STORY_LINES - len(pages[0])) // 2 if pages else 0  # A short story stands in the middle.
        return [(line, CARD_MIDDLE - CARD_ROOM // 2, 138 + 22 * (spare + number))
                for number, line in enumerate(pages[self.page] if pages else [])]

    def words(self) -> "list[tuple[str, int, int]]":
        """All other lines, each with its size and the height of its middle."""
        big, small = self.play.message()
        notes = "\n".join(self.play.notes())
        pages = self.pages()
        if self.has_more():
            skip = tr("Enter skips the story.") if self.play.screen == "title" else ""
            small, notes = tr("Space turns the page.") + "\n" + skip, ""
        if pages:
            count = f"{self.page + 1} / {len(pages)}" if len(pages) > 1 else ""
            return (self.fitted(big, 26, 52, 120) + self.fitted(count, 16, 468, 500)
                    + self.fitted(small + "\n" + notes, 16, 506, 606))
        if not big:
            return self.fitted(TITLE, 22, 60, 220) + self.fitted(notes.replace("\n", "\n\n"), 17, 230, 430)
        return (self.fitted(big, 34, 60, 220) + self.fitted(small, 19, 300 if self.stars() else 230, 390)
                + self.fitted(notes, 16, 496, 606))

    def fitted(self, text: str, size: int, top: int, bottom: int) -> "list[tuple[str, int, int]]":
        """Lines in the middle between two heights. They are made smaller if they need more room."""
        for size in range(size, 7, -1):
            lines, step = wrapped(text.strip(), size, self.letter_width), size * 13 // 10
            has_whole_words = " ".join(lines).split() == text.split()
            if len(lines) * step <= bottom - top and (has_whole_words or size <= 20):
                break
        first = (top + bottom - (len(lines) - 1) * step) // 2
        return [(line, size, first + number * step) for number, line in enumerate(lines)]
