"""What the suites share: a scratch folder, and the command line under a 1 GiB memory cap."""

import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"
ROWS = (FIXTURES / "messy/level.txt").read_text().split()


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


class ReadingTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.path = self.folder / "hand-in"

    def export(self, *arguments):
        return subprocess.run([os.environ["GARDEN_CLI"], "export", *arguments], capture_output=True,
                              encoding="utf-8", preexec_fn=cap_memory, check=False)

    def read(self, *options):
        return self.export(self.path, "--format", "pack", "-o", "-", *options)

    def levels(self, *options):
        result = self.read(*options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)["levels"]

    def assert_rows(self, rows, *options):
        self.assertEqual([level["rows"] for level in self.levels(*options)], [rows])

    def assert_refused(self, words, *options):
        result = self.read(*options)
        self.assertEqual(result.returncode, 2, result.stderr[:500])
        self.assertIn(words, result.stderr[:5000])
