"""cards.py GAME.py: draws every card of a game in its real window, with a snake on every cell.

No card may change a pixel of the board, and each must hold all of its words. Every letter of a story must
be drawn, in order and at full size.
"""

import runpy
import sys

from Xlib import X
from Xlib.display import Display

HARD_STORIES = ("\n".join(f"Line {number}" for number in range(100)), "W" * 2000, "a " + "W" * 99,
                "飞船没有燃料了，离家很远。" * 153, "Go 🚀⭐\ufe0f🍎 " * 200,
                "\n" * 50 + "a\tb\0c\x1b\u202e\r\nd\u0301")
game = runpy.run_path(sys.argv[1])["board_place"].__globals__
# Each text that was drawn: its words, and its left, top, right and bottom.
texts = []


def pygame_window():
    import pygame

    game["pygame"] = pygame
    pygame.display.init()
    pygame.font.init()
    window = pygame.display.set_mode((game["WIDTH"], game["HEIGHT"]))
    card = game["Card"](game["DuelPlay"](), game["letter_width"])
    write = game["write"]

    class Boxes(list):
        def blit(self, picture, place):
            self.append(window.blit(picture, place))

    def noting_write(_, text, *values, **named):
        boxes = Boxes()
        write(boxes, text, *values, **named)
        if boxes:
            box = boxes[0].unionall(boxes)
            texts.append((text, box.left, box.top, box.right, box.bottom))

    def draw():
        game["draw"](window, card, game["Speaker"]())
        return pygame.image.tostring(window.subsurface(game["BOARD"]), "RGB")

    game["write"] = noting_write
    return card, draw, window.get_size()


def turtle_window():
    import turtle

    game["turtle"] = turtle
    window = game["Window"]()
    window.frame.after_cancel(window.timer)
    canvas = turtle.getcanvas()
    middle = [game["WIDTH"] // 2, game["HEIGHT"] // 2]
    root = Display().screen().root

    def draw():
        window.draw()
        canvas.winfo_pointerxy()  # Waits until X has drawn it.
        for item in canvas.find_withtag("words"):
            if canvas.itemcget(item, "text"):
                box = [edge + shift for edge, shift in zip(canvas.bbox(item), middle * 2)]
                texts.append((canvas.itemcget(item, "text"), *box))
        left, top, width, height = game["BOARD"]
        left += canvas.winfo_rootx() - int(canvas.canvasx(0)) - middle[0]
        top += canvas.winfo_rooty() - int(canvas.canvasy(0)) - middle[1]
        return root.get_image(left, top, width, height, X.ZPixmap, 0xFFFFFF).data

    draw()
    return window.card, draw, (window.frame.winfo_width(), window.frame.winfo_height())


card, draw, (window_width, window_height) = turtle_window() if "Window" in game else pygame_window()
play = card.play
assert window_width <= 1024 and window_height <= 680, "a title bar and a task bar need room too"


def look():
    """The board's pixels, and the texts on the card from the top down."""
    texts.clear()
    pixels = draw()
    left, top, width, height = game["CARD"]
    on_card = [text for text in texts if text[3] > left and text[4] > top]
    on_card.sort(key=lambda text: (text[2], text[1]))
    for text in on_card:
        assert left < text[1] and top < text[2] and text[3] < left + width and text[4] < top + height, text
    for above, below in zip(on_card, on_card[1:]):
        assert above[4] <= below[2] + 3 or above[3] <= below[1] or below[3] <= above[1], (above, below)
    return pixels, [text[0] for text in on_card]


def letters(text):
    return "".join(letter for letter in text if letter.isprintable() and letter not in " \ufe0f")


for index in range(len(game["LEVELS"])):
    play.load(index)
    play.game.snake[1:] = play.game.cells
    left, top, size = game["board_place"](play.game.width, play.game.height)
    assert game["is_in"](game["BOARD"], left + size * play.game.width - 1, top + size * play.game.height - 1)
    play.show("running")
    bare, _ = look()
    assert len(set(bare)) > 5, "the board is drawn"
    screens = ["title", "banner", "ready", "frozen", "crashed", "finished", "paused"]
    for screen in screens + ["over" if play.duel else "solved"]:
        play.show("running" if screen == "paused" else screen)
        if play.duel:
            play.duel.state = "over" if screen in ("over", "frozen", "finished") else "playing"
        play.paused_at = 0 if screen == "paused" else None
        pixels, lines = look()
        assert pixels == bare, f"the card {screen} hides a part of level {index + 1}"
        assert letters(play.message()[0]) in letters("".join(lines)), (screen, lines)

play.load(0)
for screen, name in (("title", "OPENING"), ("finished", "ENDING")):
    for story in (game[name], *HARD_STORIES):
        game[name] = story
        play.show(screen)
        read = ""
        while play.screen == screen:
            page = [line for line, x, y in card.story() if line]
            _, lines = look()
            assert page and "\n".join(page) in "\n".join(lines), (page, lines)
            for line in page:
                widths = [card.letter_width(letter, game["STORY_SIZE"]) for letter in line]
                assert sum(widths) <= game["CARD_ROOM"], line
            read += "".join(page)
            card.press("go", 0)
        assert letters(read) == letters(story), story
