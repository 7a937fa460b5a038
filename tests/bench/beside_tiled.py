"""The measuring half of beside-tiled. It needs an X display of its own."""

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


def cpu_ticks(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return int(fields[11]) + int(fields[12])


def await_window(watcher, title):
    """Returns when the window is both mapped and named after the file."""
    while True:
        line = watcher.stdout.readline()
        if not line:
            sys.exit("xev has stopped")
        mapped = re.search(r"window (0x\w+), override NO", line)
        if mapped:
            seen = time.perf_counter()
            ask_title = ["xprop", "-id", mapped[1], "_NET_WM_NAME"]
            while title not in subprocess.check_output(ask_title, text=True):
                seen = time.perf_counter()
            return seen


def press(keys, title):
    """With no window manager, a window has the keys only when it is given them."""
    if keys:
        subprocess.run(["xdotool", "search", "--name", title, "windowfocus", "--sync"], check=True)
    for key in keys:
        time.sleep(0.4)
        subprocess.run(["xdotool", "key", key], check=True)
    time.sleep(4 if keys else 0)


def launch(command, title, idle_seconds=0, keys=()):
    """Milliseconds to a visible window, MiB resident once it has settled, and CPU ticks while idle."""
    events = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(events, stdout=subprocess.PIPE, text=True) as watcher:
        time.sleep(0.2)
        start = time.perf_counter()
        with subprocess.Popen(command, **QUIET) as program:
            try:
                milliseconds = (await_window(watcher, title) - start) * 1000
                time.sleep(0.7)
                status = Path(f"/proc/{program.pid}/status").read_text()
                press(keys, title)
                before = cpu_ticks(program)
                time.sleep(idle_seconds)
                idle = cpu_ticks(program) - before
            finally:
                program.kill()
                watcher.kill()
    return milliseconds, int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024, idle


def export(command):
    start = time.perf_counter()
    subprocess.run(command, check=True, **QUIET)
    return (time.perf_counter() - start) * 1000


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
    # The last shows that the keys arrive.
    states = {"idle": [], "paused": ["F5", "p"], "playing": ["F5"]}
    for state, keys in states.items():
        print(f"CPU ticks in 5 seconds, {state}:", launch([editor, pack], pack.name, 5, keys)[2])


with tempfile.TemporaryDirectory() as scratch:
    main(Path(sys.argv[1]), Path(scratch))
