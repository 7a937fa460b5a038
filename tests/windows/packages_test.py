"""Tries the zip and the installer in build/windows as a teacher would. Run it through with-wine."""

import io
import os
import random
import re
import shutil
import stat
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PREFIX = Path(os.environ["WINEPREFIX"])
LINUX_CLI = ROOT / "build/release/bin/snakegarden-cli"
(ZIP,) = (ROOT / "build/windows").glob("*.zip")
(INSTALLER,) = (ROOT / "build/windows").glob("*.exe")

# A USB stick, as drive G:.
STICK = PREFIX / "stick"
WORK = STICK / "Класс 7 é"
PORTABLE = STICK / "Мои apps é/Snake Garden"


def run(*command, codes=(0,), folder=WORK, given=b""):
    # Wine's own services may inherit a program's output, and would hold a pipe open for ever.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        code = subprocess.run(command, cwd=folder, input=given, stdout=out, stderr=err, timeout=90).returncode
        out.seek(0)
        err.seek(0)
        assert code in codes, (command, code, err.read())
        return out.read()


def cli(*arguments, **options):
    return run("wine", PORTABLE / "snakegarden-cli.exe", *arguments, **options)


def on_stick(path):
    return "G:\\" + str(path.relative_to(STICK)).replace("/", "\\")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return result


def editor_windows():
    """The titles of the editor's windows, by id."""
    ids = run("xdotool", "search", "--onlyvisible", "--name", "Snake Garden", codes=(0, 1)).split()
    return {id: run("xdotool", "getwindowname", id, codes=(0, 1)).decode() for id in ids}


def start(*command):
    run("wine", "start", *command)


def close_editor():
    process = Path("/proc", run("xdotool", "getwindowpid", next(iter(editor_windows()))).decode().strip())
    run("wine", "taskkill", "/im", "snakegarden.exe")
    wait_for(lambda: not (process / "exe").exists())


def end_any_editor():
    """One that a failed test leaves open would fail the next."""
    run("wine", "taskkill", "/f", "/im", "snakegarden.exe", codes=(0, 1, 128))
    wait_for(lambda: not editor_windows())


def share_file_type(key):
    """Windows merges the user's file types with the machine's. Wine reads only the machine's.
    Its `reg copy` fails now and then, so the key goes through a file."""
    users, file = r"HKEY_CURRENT_USER\Software\Classes", WORK / "type.reg"
    run("wine", "reg", "export", rf"{users}\{key}", file.name, "/y")
    file.write_text(file.read_text("utf-16").replace(users, "HKEY_CLASSES_ROOT"), "utf-16")
    run("wine", "reg", "import", file.name)


def registry_has(key):
    return b"HKEY_" in run("wine", "reg", "query", key, "/s", codes=(0, 1))


def headers_of(program):
    return run("x86_64-w64-mingw32-objdump", "-p", program).decode()


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def setUpModule():
    (WORK / "random").mkdir(parents=True)
    (PREFIX / "dosdevices/g:").symlink_to(STICK)
    zipfile.ZipFile(ZIP).extractall(PORTABLE.parent)
    shutil.copytree(ROOT / "levels", WORK / "levels")
    shutil.copy(ROOT / "levels/starter.snakepack", WORK / "Сад é.snakepack")
    dice = random.Random(1)
    for number in range(200):
        cells = ["#" if dice.random() < number / 800 else "." for _ in range(192)]
        for place in dice.sample(range(192), number % 2 * 2):
            cells[place] = "O"
        (WORK / f"random/{number:03} ü.txt").write_text("\n".join(re.findall(".{16}", "".join(cells))))


class SameProduct(unittest.TestCase):
    def assert_same(self, *arguments, **options):
        linux = run(LINUX_CLI, *arguments, **options)
        self.assertTrue(linux, arguments)
        self.assertTrue(cli(*arguments, **options) == linux, arguments)
        return linux

    def test_every_format_without_fonts_has_the_same_bytes(self):
        for name in "text pack scratch pygame turtle html blocks list png csv tiled".split():
            with self.subTest(name):
                self.assert_same("export", "Сад é.snakepack", "--level", "3", "--format", name, "-o", "-")
        self.assert_same("export", "levels", "random", "--format", "pack", "-o", "-")

    def test_verdicts_and_routes_are_the_same(self):
        self.assert_same("check", "levels", "random", "--json", codes=(1,))

    def test_games_are_the_same(self):
        for seed, pack in enumerate(sorted((WORK / "levels").iterdir()), start=1):
            game = [f"levels/{pack.name}", "--level", "2", "--seed", str(seed)]
            if pack.stem == "two-snakes":
                self.assert_same("run", *game, "--moves", "..D..R...", "--second-moves", "..U..L...")
            else:
                self.assert_same("run", *game, "--moves", "-", given=self.assert_same("solve", *game))

    def test_wildcards_and_drive_letters(self):
        pattern = on_stick(WORK / "random/00?*.txt")
        cli("export", pattern, "-o", on_stick(WORK / "Все é.snakepack"), folder=ROOT)
        ten = sorted((WORK / "random").iterdir())[:10]
        linux = run(LINUX_CLI, "export", *ten, "--format", "pack", "-o", "-")
        self.assertEqual((WORK / "Все é.snakepack").read_bytes(), linux)

    def test_zip_names_are_in_the_systems_oem_code_page(self):
        shutil.copy(ROOT / "tests/fixtures/piles/explorer-oem-names.zip", WORK / "names.zip")
        for language, name in (("da_DK", "Søren"), ("pl_PL", "Łukasz"), ("ru_RU", "Маша")):
            run("localedef", "-i", language, "-f", "UTF-8", WORK / f"{language}.UTF-8")
            pack = run("env", f"LOCPATH={WORK}", f"LC_ALL={language}.UTF-8", "wine",
                       PORTABLE / "snakegarden-cli.exe", "export", "names.zip", "--format", "pack", "-o", "-")
            self.assertIn(f'"{name}"', pack.decode())

    def same_archive_but_for_fonts(self, *options):
        cli("export", "Сад é.snakepack", *options, "-o", "windows.zip")
        run(LINUX_CLI, "export", "Сад é.snakepack", *options, "-o", "linux.zip")
        windows, linux = (zipfile.ZipFile(io.BytesIO((WORK / name).read_bytes()))
                          for name in ("windows.zip", "linux.zip"))
        self.assertEqual(windows.namelist(), linux.namelist())
        differing = [name for name in linux.namelist() if windows.read(name) != linux.read(name)]
        lettered = (".pdf", "/title.svg", "/game-over.svg", "/start-button.svg")
        self.assertEqual([name for name in differing if not name.endswith(lettered)], [])
        for name in ("windows.zip", "linux.zip"):
            (WORK / name).unlink()
        return windows

    def test_hand_outs_have_their_words(self):
        cli("export", "Сад é.snakepack", "-o", "Листы.pdf")
        self.assertIn(b"Design your own level", run("pdftotext", "Листы.pdf", "-"))
        self.same_archive_but_for_fonts()

    def test_kits_speak_the_language(self):
        for language, block in (("fr", "répéter"), ("zh_CN", "重复执行")):
            kit = self.same_archive_but_for_fonts("--format", "kit", "--language", language)
            self.assertIn(block, run("pdftotext", "-", "-", given=kit.read("cards.pdf")).decode())


class Zip(unittest.TestCase):
    def test_programs_have_an_icon_a_version_and_the_right_kind_of_window(self):
        version = cli("--version").split()[1].decode()
        for program in [*PORTABLE.glob("*.exe"), INSTALLER]:
            self.assertIn("(Windows CUI)" if "-cli" in program.name else "(Windows GUI)", headers_of(program))
            self.assertIn(b"group_icon", run("wrestool", "--list", program))
            self.assertIn(version.encode("utf-16-le"), run("wrestool", "-x", "--raw", "--type=16", program))
            self.assertIn(b'level="asInvoker"', run("wrestool", "-x", "--raw", "--type=24", program))

    def test_it_needs_only_what_windows_has(self):
        # Wine has libraries that Windows lacks, such as zlib, so running proves too little.
        windows = """advapi32 authz comdlg32 d3d11 d3d9 dwmapi dwrite dxgi gdi32 imm32 kernel32 mpr msvcrt
            netapi32 ole32 oleaut32 shell32 shlwapi user32 userenv uxtheme version winmm winspool ws2_32
            shcore wtsapi32"""
        known = set(windows.split()) | {path.stem.lower() for path in PORTABLE.glob("*.dll")}
        for file in [*PORTABLE.glob("*.exe"), *PORTABLE.rglob("*.dll")]:
            needs = set(re.findall(r"dll name: (?!api-ms-win-)(.*)\.", headers_of(file).lower()))
            self.assertIn("kernel32", needs)
            self.assertEqual(needs - known, set(), file)

    def test_it_carries_examples_licences_and_sources(self):
        self.assertEqual(files_in(PORTABLE / "Example levels"), files_in(ROOT / "levels"))
        self.assertIn("LESSER", (PORTABLE / "licences/qt6-base/LGPL-3.0-only.txt").read_text())
        sources = re.findall(r"apt-get source (\S+)=", (PORTABLE / "licences/SOURCES.txt").read_text())
        libraries = ("qt6-base libzip libxlsxwriter qr-code-generator nlohmann-json3 libz-mingw-w64 "
                     "mingw-w64 gcc-12 nsis")
        for source in libraries.split():
            self.assertIn(source, sources)

    def test_it_carries_the_reader_of_jpeg_and_no_other(self):
        self.assertEqual(files_in(PORTABLE / "imageformats"), {"qjpeg.dll"})

    def test_it_carries_qts_own_words_in_each_language(self):
        ours = {path.stem.split("_", 1)[1] for path in (ROOT / "resources/translations").glob("*.ts")}
        self.assertEqual(files_in(PORTABLE / "translations"), {f"qtbase_{code}.qm" for code in ours - {"en"}})

    def test_the_editor_keeps_its_settings_beside_itself(self):
        self.addCleanup(end_any_editor)
        start(on_stick(PORTABLE / "snakegarden.exe"), on_stick(WORK / "Сад é.snakepack"))
        wait_for(lambda: any("Сад é.snakepack" in title for title in editor_windows().values()))
        close_editor()
        self.assertIn("geometry", (PORTABLE / "settings/snakegarden/snakegarden.ini").read_text())
        self.assertFalse(registry_has(r"HKCU\Software\snakegarden"))


class Installer(unittest.TestCase):
    def test_install_open_a_pack_and_uninstall(self):
        self.addCleanup(end_any_editor)
        users = PREFIX / "drive_c/users"
        before = files_in(users)
        run("wine", INSTALLER, "/S")
        (home,) = users.glob("*/AppData/Local/Programs/Snake Garden")
        shipped = {name for name in files_in(PORTABLE) if not name.startswith("settings/")}
        self.assertEqual(files_in(home), shipped | {"uninstall.exe"})
        self.assertFalse((home / "Example levels/starter.snakepack").stat().st_mode & stat.S_IWUSR)
        (shortcut,) = users.glob("*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Snake Garden.lnk")
        self.assertNotIn(b"snakegarden", run("wine", "reg", "query", r"HKLM\Software", "/s").lower())

        start("/unix", shortcut)
        wait_for(editor_windows)
        # Installing over a running editor changes nothing.
        run("wine", INSTALLER, "/S", codes=(2,))
        close_editor()
        run("wine", INSTALLER, "/S")

        for key in (".snakepack", "SnakeGarden.Pack"):
            share_file_type(key)
        start(on_stick(WORK / "Сад é.snakepack"))
        wait_for(lambda: any("Сад é.snakepack" in title for title in editor_windows().values()))
        close_editor()
        self.assertTrue(registry_has(r"HKCU\Software\snakegarden"))

        own = home / "Example levels/My own.snakepack"
        shutil.copy(WORK / "Сад é.snakepack", own)
        run("wine", home / "uninstall.exe", "/S")
        wait_for(lambda: not registry_has(r"HKCU\Software\snakegarden"))
        left = {name for name in files_in(users) - before if "/Temp/" not in name}
        self.assertEqual(left, {str(own.relative_to(users))})
        self.assertNotIn(b"snakegarden", run("wine", "reg", "query", r"HKCU\Software", "/s").lower())


if __name__ == "__main__":
    unittest.main(verbosity=2)
