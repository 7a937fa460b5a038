"""Runs clang-tidy on every source of a build:  tidy.py BUILD_FOLDER [PATH_PREFIX...]

Most of clang-tidy's time goes into Qt's headers, so the sources are checked in a few large units.
Names in the anonymous namespaces of one unit must therefore differ. A unit that passed is
remembered, outside the checkout, by a hash of all that went into it.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "snakegarden" / "tidy"
# A deep search for paths spends minutes inside Qt's containers.
SHALLOW_ANALYSIS = ["-Xclang", "-analyzer-config", "-Xclang", "mode=shallow,max-nodes=10000"]
# Passes over the many templates of Qt and the standard library that we never use.
USED_TEMPLATES_ONLY = "-fdelayed-template-parsing"
OUR_FOLDERS = "app|core|editor|resources|tests"
# A source goes into the first unit that matches its path. A unit can hold only one main().
UNITS = {
    "window": "editor/(document|ui)/|app/gui/",
    "readers": "editor/(importing|classroom|exporting)/|app/cli/",
    "engine": "core/|editor/|resources/",
    "window_tests": "tests/(app/gui|bench|outside/scratch)/",
    "tests": "",
}

# An option with its value, such as ("-isystem", "/usr/include").
Flag = tuple[str, ...]


@dataclass
class Unit:
    name: str
    compiler: str
    flags: list[Flag] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)


def portable_flags(words: list[str]) -> list[Flag]:
    """Leaves out the input, the output and GCC's precompiled header, which clang cannot read."""
    flags: list[Flag] = []
    remaining = iter(words)
    for word in remaining:
        if word in ("-o", "-c", "-include"):
            next(remaining)
        elif word == "-isystem":
            flags.append((word, next(remaining)))
        elif word != "-Winvalid-pch":
            flags.append((word,))
    return flags


def sources_of(compiled: Path) -> list[Path]:
    """A unity file of CMake's stands for the sources that it includes."""
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name) for name in re.findall(r'#include "(.*)"', compiled.read_text())]


def find_units(build: Path, prefixes: list[str]) -> list[Unit]:
    wanted = tuple(str(ROOT / prefix) for prefix in prefixes)
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        for source in sources_of(Path(entry["file"])):
            if source.is_relative_to(build) or not str(source).startswith(wanted):
                continue
            path = source.relative_to(ROOT).as_posix()
            name = next(name for name, pattern in UNITS.items() if re.match(pattern, path))
            unit = units.setdefault(name, Unit(name, words[0]))
            unit.flags += [flag for flag in portable_flags(words[1:]) if flag not in unit.flags]
            unit.sources.append(source)
    return sorted(units.values(), key=lambda unit: -sum(source.stat().st_size for source in unit.sources))


def check(unit: Unit, build: Path) -> bool:
    # The static analyser follows included sources only from a file with this name.
    joined = build / "tidy" / f"UnifiedSource-{unit.name}.cpp"
    joined.parent.mkdir(exist_ok=True)
    joined.write_text("".join(f'#include "{source}" // NOLINT\n' for source in sorted(unit.sources)))

    flags = [word for flag in unit.flags for word in flag]
    inputs = subprocess.check_output([unit.compiler, *flags, "-E", "-C", "-dD", "-P", str(joined)])
    inputs += subprocess.check_output(["clang-tidy", "--version"])
    inputs += (ROOT / ".clang-tidy").read_bytes() + Path(__file__).read_bytes()
    passed = CACHE / hashlib.sha256(inputs.replace(bytes(ROOT), b"")).hexdigest()
    if passed.exists():
        return True

    result = subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
         f"--header-filter=^{re.escape(str(ROOT))}/({OUR_FOLDERS})/", str(joined),
         "--", *flags, *SHALLOW_ANALYSIS, USED_TEMPLATES_ONLY],
        capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    passed.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    units = find_units(build, sys.argv[2:] or [""])
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(unit, build), units))
    sources = sum(len(unit.sources) for unit in units)
    print(f"clang-tidy: {sources} sources in {len(units)} units, {results.count(False)} with findings")
    return 0 if units and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
