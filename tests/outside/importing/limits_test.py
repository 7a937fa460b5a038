"""Each limit, from both sides, under a 1 GiB memory cap."""

import io
import json
import struct
import zipfile

from reading import ROWS, ReadingTest

MIB = 2**20
LEVEL = "\n".join(ROWS).encode()


def pack_of(count=1, **level):
    levels = [{"rows": ["...."] * 4, "start": {"head": [3, 1]}, **level}] * count
    return json.dumps({"format": "snake-garden-pack", "version": 1, "levels": levels}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def picture_of(size):
    return b"\x89PNG".ljust(size, b"\0")


def text_of(size):
    return b"Words. " * (size // 7) + b" " * (size % 7)


class LimitsTest(ReadingTest):
    def accepts(self, content, count=1, *options):
        self.path.write_bytes(content)
        self.assertEqual(len(self.levels(*options)), count)

    def refuses(self, content, words, *options):
        self.path.write_bytes(content)
        self.assert_refused(words, *options)

    def test_board(self):
        for width, height in ((4, 4), (96, 72)):
            self.accepts((b"." * width + b"\n") * height, 1, "--any-size")
        for width, height in ((3, 4), (4, 3), (97, 72), (96, 73), (60 * MIB, 1), (4, 12 * MIB)):
            self.refuses((b"." * width + b"\n") * height, "96×72", "--any-size")
        self.refuses(pack_of(rows=["." * 97] * 4), "96×72")
        self.refuses((b"x" * 97 + b"\n") * 4, "96×72", "--any-size", "--walls", "x")

    def test_levels(self):
        self.accepts(pack_of(5000), 5000)
        self.refuses(pack_of(5001), "5,000")
        self.accepts((LEVEL + b"\n\n") * 5000, 5000)
        self.refuses((LEVEL + b"\n\n") * 5001, "5,000")
        self.refuses(zipped({"a.snakepack": pack_of(5000), "b.snakepack": pack_of()}), "5,000")

    def test_text_size(self):
        self.accepts(LEVEL.ljust(64 * MIB, b"\n"))
        self.accepts(pack_of().ljust(64 * MIB))
        self.refuses(LEVEL.ljust(64 * MIB + 1), "64 MiB")

    def test_json_of_tiny_values(self):
        self.refuses(b'{"format": [' + b"[0]," * (15 * MIB) + b"0]}", "2,500,000 values")

    def test_programs(self):
        level = f"level = {ROWS}\n".encode()
        self.accepts(level * 5000, 5000)
        self.refuses(level * 5001, "5,000")
        self.accepts(level + b"move(snake, 'up', [1, 2])\n" * (2 * MIB))
        self.accepts(level + b"sound = [" + b"17," * (20 * MIB) + b"]")
        self.accepts(level + b"rule = '#' * 9999; show(rule)\n" * MIB)
        self.accepts(level + b"[" * MIB)
        for term in (b"[0],", b"'a' ", b"a "):
            self.refuses(level + b"data = [" + term * (15 * MIB), "2,000,000 values")
        self.refuses(f"level = {['.' * 97] * 4}".encode(), "96×72", "--any-size")

    def test_names_and_hints(self):
        for key, limit in (("name", 200), ("author", 200), ("hint", 2000)):
            self.accepts(pack_of(**{key: "🐍" * limit}))
            self.refuses(pack_of(**{key: "x" * (limit + 1)}), f"limit of {limit} characters")

    def test_archive_size(self):
        with self.path.open("wb") as file:
            file.write(b"PK\3\4")
            file.truncate(256 * MIB + 1)
        self.assert_refused("256 MiB. If it is a zip of several files, unzip it: its folder will do.")
        self.accepts(zipped({"a.txt": LEVEL, ".padding": bytes(255 * MIB)}, zipfile.ZIP_STORED))

    def test_entry_size_counts_what_really_comes_out(self):
        self.accepts(zipped({"a.txt": LEVEL.ljust(64 * MIB, b"\n")}))
        archive = zipped({"a.txt": text_of(64 * MIB + 1)})
        self.refuses(archive, "limit of 64 MiB")
        understated = archive.replace(struct.pack("<I", 64 * MIB + 1), struct.pack("<I", 214))
        self.refuses(understated, "limit of 64 MiB")

    def test_all_entries_count_together_even_in_inner_archives(self):
        inner = zipped({"a.txt": text_of(8192) + picture_of(60 * MIB)})
        self.refuses(zipped({f"{number}.zip": inner for number in range(5)}), "its folder will do")

    def pupils_read(self, files):
        self.path.write_bytes(zipped(files, zipfile.ZIP_STORED))
        result = self.export(self.path, "-o", self.folder / "class.snakepack")
        self.assertEqual(result.returncode, 1, result.stderr[:500])
        return len(json.loads((self.folder / "class.snakepack").read_bytes())["levels"])

    def test_photos_count_towards_no_limit(self):
        pupil = zipped({"photo.png": picture_of(5 * MIB), "snake.txt": LEVEL}, zipfile.ZIP_STORED)
        self.assertEqual(self.pupils_read({f"{number}.zip": pupil for number in range(30)}), 30)

    def test_an_archive_that_swells_costs_nobody_else(self):
        swelling = zipped({f"{number}.txt": text_of(8192) + bytes(60 * MIB) + b"." for number in range(5)})
        self.assertEqual(self.pupils_read({"a.zip": swelling, "b.txt": LEVEL}), 1)

    def test_entry_count(self):
        files = {"a.txt": LEVEL, **{f"{number}/": b"" for number in range(19_999)}}
        self.accepts(zipped(files, zipfile.ZIP_STORED))
        self.refuses(zipped({**files, "b.txt": LEVEL}, zipfile.ZIP_STORED), "20,000")

    def test_archive_depth(self):
        twice = zipped({"b.zip": zipped({"a.txt": LEVEL})})
        self.accepts(twice)
        self.accepts(zipped({"c.zip": twice}))
        self.refuses(zipped({"d.zip": zipped({"c.zip": twice})}), "two deep")

    def test_bundle_size(self):
        self.path.write_bytes(pack_of(500, rows=["." * 96] * 72))
        result = self.export(self.path, "-o", self.folder / "bundle.zip")
        self.assertEqual(result.returncode, 2, result.stderr[:500])
        self.assertIn("have 3456000 cells", result.stderr)
        self.assertIn("limit of 256 MiB", result.stderr)
        self.assertFalse((self.folder / "bundle.zip").exists())

    def test_xml_that_swells(self):
        many = "2000000000"
        for body, words in (
                (f'<table><table-row><table-cell number-columns-repeated="{many}"><p>#</p></table-cell>'
                 "</table-row></table>", "64 MiB"),
                (f'<table><table-row number-rows-repeated="{many}"><table-cell><p>#</p></table-cell>'
                 "</table-row></table>", "64 MiB"),
                ('<table><table-row number-rows-repeated="16"><table-cell number-columns-repeated="16384">'
                 f'<p>{"word " * 40}</p><p>#</p></table-cell></table-row></table>', "no level"),
                ("<p>" * MIB, "nested too deeply"),
                ('<!DOCTYPE p [<!ENTITY a "aaaa">]><p>&a;</p>', "entities")):
            self.refuses(zipped({"mimetype": "", "content.xml": body}), words)
