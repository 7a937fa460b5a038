"""What the scripts that drive a game's window share."""

import re
import subprocess
import time

from Xlib import X

# Both games have these, in the garden.
COLOURS = {"body": "#3d7be8", "orange": "#ff9f2e", "apple": "#e5352b", "kerb": "#d81e12", "star": "#ffc933",
           "no star": "#8c8c84"}


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout


def visible_window(title):
    # xdotool's own search cannot read the titles that SDL sets.
    found = re.search(f'(0x\\w+) "{title}', run("xwininfo", "-root", "-tree"))
    return found[1] if found and "IsViewable" in run("xwininfo", "-id", found[1]) else None


def wait_for(game, condition, failure):
    give_up = time.monotonic() + 30
    while not (found := condition()):
        assert game.poll() is None, "the game ended"
        assert time.monotonic() < give_up, failure
        time.sleep(0.03)
    return found


def focus(game, title):
    window = wait_for(game, lambda: visible_window(title), "no window opens")
    run("xdotool", "windowfocus", "--sync", window)
    run("xdotool", "mousemove", "--window", window, "200", "200")
    return window


def shown_colours(screen, colours):
    """The names of those that are on the screen. Scaling a picture may make a colour a little darker."""
    pixels = screen.root.get_image(0, 0, screen.width_in_pixels, screen.height_in_pixels, X.ZPixmap, 0xFFFFFF)

    def pattern(code):
        parts = [b"[\\x%02x-\\x%02x]" % (max(0, part - 6), part) for part in bytes.fromhex(code[1:])[::-1]]
        return (b"".join(parts) + b"\0") * 3

    return {name for name, code in colours.items() if re.search(pattern(code), pixels.data)}
