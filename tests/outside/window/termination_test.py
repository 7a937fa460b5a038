"""The real editor under an X server of its own, ended by a signal just after an edit."""

import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path


class TerminationTest(unittest.TestCase):
    def start(self, command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        return process

    def setUp(self):
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24"],
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        with server.stdout:
            self.display = ":" + server.stdout.readline().strip()

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *words], env={**os.environ, "DISPLAY": self.display},
                                       text=True, timeout=60).strip()

    def test_the_last_edit_is_kept(self):
        for number in (signal.SIGTERM, signal.SIGHUP):
            with self.subTest(number), tempfile.TemporaryDirectory() as home:
                folders = {f"XDG_{kind}": home for kind in ("DATA_HOME", "CONFIG_HOME", "RUNTIME_DIR")}
                editor = self.start(
                    [os.environ["GARDEN_EDITOR"]], preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
                    env={**os.environ, **folders, "DISPLAY": self.display, "QT_QPA_PLATFORM": "xcb"})
                window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Snake Garden")
                self.xdotool("windowfocus", "--sync", window)
                time.sleep(1)

                self.xdotool("key", "ctrl+l")
                # The title shows the edit half a second before its copy is due.
                deadline = time.monotonic() + 30
                while "*" not in self.xdotool("getwindowname", window):
                    self.assertLess(time.monotonic(), deadline)
                editor.send_signal(number)

                self.assertEqual(editor.wait(30), -number)
                (copy,) = Path(home).rglob("*.recovery")
                pack = json.loads(copy.read_text(encoding="utf-8").split("\n", 1)[1])
                self.assertEqual(len(pack["levels"]), 4)
