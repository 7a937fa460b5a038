"""duel_window.py GAME.py: starts the game on the X display that this was given, and plays it as two people.

The keyboard is French, with Caps Lock on. The game's title shows its screen. On levels 1 and 2, Blue has a
wall above and Orange a wall below, so a draw needs a key from each. Only level 1 waits for keys.
"""

import signal
import subprocess
import sys

from Xlib.display import Display

from desktop import COLOURS, focus, run, shown_colours, visible_window, wait_for

PLACE_OF_A, PLACE_OF_S, PLACE_OF_P = "38", "39", "33"


def play(game):
    def expect(title):
        wait_for(game, lambda: visible_window(title), f"no window is titled {title}")

    def in_one_frame(*actions, then):
        """The game stands still while the keys go down, so it finds them all at once."""
        game.send_signal(signal.SIGSTOP)
        run("xdotool", *actions)
        game.send_signal(signal.SIGCONT)
        expect(then)

    window = focus(game, "Duel test")
    in_one_frame("key", "Caps_Lock", "space", then="Ready")
    in_one_frame("keydown", "Up", PLACE_OF_S, then="A draw")
    in_one_frame("keyup", "Up", PLACE_OF_S, "key", "space", then="Ready")
    # Orange holds the key of its own heading all through a pause.
    in_one_frame("keydown", PLACE_OF_A, "key", PLACE_OF_P, then="Paused")
    in_one_frame("key", PLACE_OF_P, "Up", "keyup", PLACE_OF_A, then="Orange wins")
    wait_for(game, lambda: {"body", "orange"} <= shown_colours(Display().screen(), COLOURS),
             "a snake is not drawn")

    in_one_frame("key", "Return", then="Level 2")
    expect("Duel test")
    run("xdotool", "key", PLACE_OF_S)
    expect("Blue wins")
    in_one_frame("key", "space", PLACE_OF_S, "Up", then="A draw")
    in_one_frame("mousemove", "--window", window, "873", "468", "click", "1", then="Level 3")


subprocess.run(["setxkbmap", "fr"], check=True)
with subprocess.Popen([sys.executable, sys.argv[1]], stderr=subprocess.PIPE, text=True) as process:
    try:
        play(process)
    finally:
        process.kill()
        errors = process.stderr.read()
        print(errors, file=sys.stderr)
assert "Traceback" not in errors
