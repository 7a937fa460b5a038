"""The measuring half of beside-tiled. It needs an Xvfb of its own, and the file that holds its screen."""

import json
import mmap
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 15
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
ROW_BYTES = 1366 * 4
GRASS = bytes.fromhex("96e7c5")  # Blue, green, red.
with open(sys.argv[2], "rb") as screen_file:
    SCREEN = mmap.mmap(screen_file.fileno(), 0, access=mmap.ACCESS_READ)


def cpu_ticks(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return int(fields[11]) + int(fields[12])


def grass_on_screen(colour):
    """Counts the pixels of light grass in every 48th row. Both programs draw the level with our tiles."""
    return sum(SCREEN[row:row + ROW_BYTES].count(colour) for row in range(0, len(SCREEN), 48 * ROW_BYTES))


def await_board(start, colour):
    """Seconds until the screen has nine tenths of the grass that it ends up with."""
    seen = [(start, 0)]
    while seen[-1][1] == 0 or time.perf_counter() < seen[-1][0] + 0.7:
        if time.perf_counter() > start + 30:
            sys.exit("no board appeared")
        time.sleep(0.002)
        if (grass := grass_on_screen(colour)) != seen[-1][1]:
            seen.append((time.perf_counter(), grass))
    return next(when for when, grass in seen if grass >= 0.9 * seen[-1][1]) - start


def press(keys, title):
    """With no window manager, a window has the keys only when it is given them."""
    if keys:
        subprocess.run(["xdotool", "search", "--name", title, "windowfocus", "--sync"], check=True)
    for key in keys:
        time.sleep(0.4)
        subprocess.run(["xdotool", "key", key], check=True)
    time.sleep(4 if keys else 0)


def launch(command, title, idle_seconds=0, keys=(), colour=GRASS):
    """Milliseconds to a painted board, MiB resident once it has settled, and CPU ticks while idle."""
    while grass_on_screen(colour):
        time.sleep(0.05)
    time.sleep(0.2)
    start = time.perf_counter()
    with subprocess.Popen(command, **QUIET) as program:
        try:
            milliseconds = await_board(start, colour) * 1000
            status = Path(f"/proc/{program.pid}/status").read_text()
            press(keys, title)
            before = cpu_ticks(program)
            time.sleep(idle_seconds)
            idle = cpu_ticks(program) - before
        finally:
            program.kill()
    return milliseconds, int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024, idle


def export(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, **QUIET)
    return (time.perf_counter() - start) * 1000


def launch_in_each_scenery(editor, cli, pack):
    """The turtle game lists every scenery with its colours."""
    game = subprocess.check_output([cli, "export", pack, "--format", "turtle", "-o", "-"], text=True)
    colours = dict(re.findall(r'"(\w+)": {"light grass": "#(\w+)"', game))
    contents, other = json.loads(pack.read_text()), pack.with_stem("other")
    times = {scenery: [] for scenery in colours}
    for _ in range(RUNS):
        for scenery, colour in colours.items():
            contents["levels"][0]["scenery"] = scenery
            other.write_text(json.dumps(contents))
            times[scenery].append(launch([editor, other], other.name, colour=bytes.fromhex(colour)[::-1])[0])
    for scenery, runs in times.items():
        print(f"Launch in {scenery:8} {statistics.median(runs):6.1f} ms")


def main(programs, folder):
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
        os.environ[name] = str(folder)
    (folder / "mapeditor.org").mkdir()
    (folder / "mapeditor.org/tiled.conf").write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    editor, cli = programs / "snakegarden", programs / "snakegarden-cli"
    pack, tmx = folder / "level.snakepack", folder / "level.tmx"
    for path in (pack, tmx):
        export([cli, "export", "levels/starter.snakepack", "--level", "3", "-o", path])

    ours, tiled = [], []
    for _ in range(RUNS):
        text = [cli, "export", pack, "-o", folder / "a.txt"]
        csv = ["tiled", "--export-map", "csv", tmx, folder / "a.csv"]
        ours.append((*launch([editor, pack], pack.name)[:2], export(text)))
        tiled.append((*launch(["tiled", tmx], tmx.name)[:2], export(csv)))
    for index, label in enumerate(["Launch, ms", "Resident memory, MiB", "Export, ms"]):
        mine, theirs = (statistics.median(run[index] for run in runs) for runs in (ours, tiled))
        print(f"{label:22} ours {mine:6.1f}   Tiled {theirs:6.1f}   share {mine / theirs:.2f}")
    launch_in_each_scenery(editor, cli, pack)
    # The last shows that the keys arrive.
    states = {"idle": [], "paused": ["F5", "p"], "playing": ["F5"]}
    for state, keys in states.items():
        print(f"CPU ticks in 5 seconds, {state}:", launch([editor, pack], pack.name, 5, keys)[2])


with tempfile.TemporaryDirectory() as scratch:
    main(Path(sys.argv[1]), Path(scratch))
