"""puzzle_window.py GAME.py: starts the game on the X display that this was given, and solves its puzzles.

The game's title shows its screen. Both levels move only when steered, have a wall above the snake and three
cells to its right, and are solved by Right, Down, Down.
"""

import subprocess
import sys

from Xlib import X
from Xlib.display import Display

from desktop import COLOURS, focus, run, shown_colours, visible_window, wait_for

# Two parts of the apple's red to three of the light grass.
SOUGHT = {**COLOURS, "later apple": "#d2a06b"}
display = Display()


def listen(window, mask):
    """Tk's keys go to the inner window under the mouse."""
    window.change_attributes(event_mask=mask)
    for inner in window.query_tree().children:
        listen(inner, mask)


def play(game):
    def keys(*names, then):
        run("xdotool", "key", *names)
        wait_for(game, lambda: visible_window(then), f"no window is titled {then} after {names}")

    def see(*names, but_not=()):
        wait_for(game, lambda: shown_colours(display.screen(), SOUGHT) & {*names, *but_not} == set(names),
                 f"the screen should have {names} and not {but_not}")

    def hold(name):
        """Listens in on the window, and lets go once the key has repeated."""
        listen(display.screen().root, X.KeyPressMask)
        run("xdotool", "keydown", name)
        presses = 0
        while presses < 5:
            wait_for(game, display.pending_events, "the key does not repeat")
            presses += display.next_event().type == X.KeyPress
        run("xdotool", "keyup", name)
        listen(display.screen().root, 0)
        while display.pending_events():
            display.next_event()

    def click_onward(then):
        run("xdotool", "mousemove", "--window", window, "873", "468", "click", "1")
        wait_for(game, lambda: visible_window(then), f"the button does not lead to {then}")

    window = focus(game, "Puzzle test")
    keys("space", "Up", then="Hit a wall")
    keys("BackSpace", then="Puzzle test")
    see("apple", "later apple")
    hold("Right")
    see("apple", but_not=["later apple"])
    keys("Down", "Right", "Right", then="Hit a wall")
    hold("BackSpace")
    keys("BackSpace", then="Puzzle test")
    # Coming back from another window needs no key to play on.
    display.screen().root.set_input_focus(X.RevertToParent, X.CurrentTime)
    display.sync()
    focus(game, "Puzzle test")
    keys("Down", then="Solved")
    see("star", but_not=["no star"])

    keys("space", then="Puzzle test")
    keys("d", "d", "s", "s", "a", then="Solved")
    see("star", "no star")
    click_onward("Level 2")
    wait_for(game, lambda: visible_window("Puzzle test"), "the banner stays")
    keys("Right", "Down", "Down", then="Solved")
    click_onward("You won")
    keys("space", "Right", "Down", "Down", "Return", then="Level 2")


with subprocess.Popen([sys.executable, sys.argv[1]], stderr=subprocess.PIPE, text=True) as process:
    try:
        play(process)
    finally:
        process.kill()
        errors = process.stderr.read()
        print(errors, file=sys.stderr)
assert "Traceback" not in errors
