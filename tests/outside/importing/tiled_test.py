"""Our maps go through the real Tiled and come back whole."""

import base64
import gzip
import json
import os
import re
import struct
import subprocess
import zlib

from reading import FIXTURES, ROWS, ReadingTest

PACK = FIXTURES / "packs/version-1.snakepack"


class TiledTest(ReadingTest):
    def setUp(self):
        super().setUp()
        self.map = self.folder / "ours.tmx"
        self.assertEqual(self.export(PACK, "--level", "1", "-o", self.map).returncode, 0)
        self.level = json.loads(PACK.read_text(encoding="utf-8"))["levels"][0]

    def through_tiled(self, kind):
        self.path = self.folder / f"theirs.{kind}"
        private = {name: str(self.folder) for name in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME")}
        subprocess.run(["tiled", "--export-map", kind, self.map, self.path], check=True,
                       env={**os.environ, **private, "QT_QPA_PLATFORM": "offscreen"})
        return self.path.read_text(encoding="utf-8")

    def test_the_level_and_its_rules_come_back(self):
        for kind in ("tmx", "json"):
            self.through_tiled(kind)
            self.assertEqual(self.levels(), [self.level])
            self.assertEqual(self.read().stderr, "")

    def test_a_puzzle_comes_back_with_its_apples_in_order(self):
        puzzle = {"rows": ROWS, "apples": [[12, 3], [4, 9], [7, 2]], "rules": {"turn": "only-when-steered"}}
        self.path.write_text(json.dumps({"format": "snake-garden-pack", "version": 3, "levels": [puzzle]}))
        levels = self.levels()
        self.assertEqual(levels[0]["apples"], puzzle["apples"])
        self.assertEqual(self.export(self.path, "-o", self.map).returncode, 0)
        for kind in ("tmx", "json"):
            self.assertIn("only-when-steered", self.through_tiled(kind))
            self.assertEqual(self.levels(), levels)
            self.assertEqual(self.read().stderr, "")

    def test_tiled_finds_the_tileset_picture(self):
        self.assertEqual(json.loads(self.through_tiled("json"))["tilesets"][0]["tilecount"], 7)
        self.assertTrue((self.folder / "snake-garden-tiles.png").exists())

    def test_every_layer_format_comes_back(self):
        text = self.map.read_text(encoding="utf-8")
        layer = re.search(r'<data encoding="csv">([^<]*)', text)
        tiles = b"".join(struct.pack("<I", int(number)) for number in layer[1].split(","))
        for compression, pack in (("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress)):
            data = f'<data encoding="base64" compression="{compression}">'
            data += base64.b64encode(pack(tiles)).decode()
            self.map.write_text(text.replace(layer[0], data), encoding="utf-8")
            for kind in ("tmx", "json"):
                self.assertIn(compression or "base64", self.through_tiled(kind))
                self.assertEqual(self.levels(), [self.level])
