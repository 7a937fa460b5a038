"""Finds out what a child did to a file that Python cannot read. Snake Garden has the words for each cause."""

from __future__ import annotations

import ast
import difflib
import importlib.util
import keyword
import re
import sys
import traceback
from typing import Any, Iterator

from resuming import FILE_NAME

STRING_OR_COMMENT = re.compile(r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'
                               r"'''[\s\S]*?'''|'(?:\\.|[^'\\\n])*'|#.*")
BLOCK_WORDS = re.compile(r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b")


def as_python_gives_it(error: BaseException) -> str:
    report = traceback.TracebackException(type(error), error, error.__traceback__, lookup_lines=False)
    return list(report.format_exception_only())[-1].strip()[:300]


def error_stop(error: BaseException, line: int, cause: str = "", name: str = "",
               meant: str = "") -> dict[str, Any]:
    return {"kind": "error", "line": line, "message": as_python_gives_it(error), "cause": cause,
            "name": name[:60], "meant": meant, "isSure": True}


def blanked(source: str) -> str:
    """Each string becomes a name of its length, and each comment spaces."""
    return STRING_OR_COMMENT.sub(lambda found: re.sub(".", " " if found[0][0] == "#" else "s", found[0]),
                                 source)


def line_of_error(source: str) -> int:
    try:
        compile(source, FILE_NAME, "exec", ast.PyCF_ONLY_AST)
    except SyntaxError as error:
        return error.lineno or 0
    return sys.maxsize


def repairs(lines: list[str], bare: list[str], number: int) -> Iterator[tuple[str, int, str, str, str]]:
    """Changes that may mend it: each a cause, a line's index, its new text, a word and what was meant."""
    # Python may notice only at the next line of code, past any comments.
    earlier = [index for index in range(number - 1) if bare[index].strip()]
    for index in [number - 1, *earlier[-1:]]:
        line, code = lines[index], bare[index].rstrip()
        first = re.match(r"\s*(\w*)", code)
        assert first
        if BLOCK_WORDS.match(code):
            yield "colon", index, line[:len(code.rstrip(";"))] + ":", "", ""
            for sign in re.finditer(r"(?<![=!<>])=(?!=)", code):
                yield "equals", index, line[:sign.end()] + line[sign.start():], "", ""
            yield "equals", index, re.sub(r"(?<![=!<>])=(?!=)", "==", code), "", ""
        is_keyword = keyword.iskeyword(first[1])
        for meant in () if is_keyword else difflib.get_close_matches(first[1].lower(), keyword.kwlist):
            yield "misspelt", index, line[:first.start(1)] + meant + line[first.end():], first[1], meant
        for gap in re.finditer(r"[\w)\]}](?=\s+[\w(\[{]|$)", code):
            yield "comma", index, line[:gap.end()] + "," + line[gap.end():], "", ""


def line_of_lone_bracket(bare: list[str]) -> int | None:
    opened: list[tuple[str, int]] = []
    for number, line in enumerate(bare, 1):
        for sign in re.findall(r"[][(){}]", line):
            if sign in "([{":
                opened.append((sign, number))
            elif not opened or opened[-1][0] + sign not in "()[]{}":
                return opened[-1][1] if opened else number
            else:
                opened.pop()
    return opened[-1][1] if opened else None


def encoding_stop(program: bytes) -> dict[str, Any] | None:
    """Python refuses such a file even if the letter is only in a comment."""
    try:
        importlib.util.decode_source(program)
    except (SyntaxError, UnicodeDecodeError):
        number, byte = next(((number, byte) for number, line in enumerate(program.splitlines(), 1)
                             if "\ufffd" in line.decode("utf-8", "replace") for byte in line if byte > 127),
                            (1, 0))
        return error_stop(SyntaxError(f"Non-UTF-8 code starting with '\\x{byte:02x}'"), number, "encoding")
    return None


def syntax_stop(error: SyntaxError, source: str) -> dict[str, Any]:
    """Older Pythons say only "invalid syntax", so the cause is the repair that gets past that line."""
    lines, bare = source.split("\n"), blanked(source).split("\n")
    number = min(error.lineno or 1, len(lines))
    if re.search("[\"'“”‘’]", bare[number - 1]):
        return error_stop(error, number, "quote")
    if re.match(r"Python \d\.\d+\.\d|>>> ", source):
        return error_stop(error, number, "shell")
    if any(not letter.isascii() and not letter.isalnum() for letter in bare[number - 1]):
        return error_stop(error, number, "odd-sign")
    if "expected an indented block" in error.msg:
        opener = next((index for index in range(number, 0, -1) if bare[index - 1].rstrip().endswith(":")
                       and (index < number or not "".join(bare[number:]).strip())), number)
        return {**error_stop(error, number, "empty-block"), "causeLine": opener}
    if isinstance(error, IndentationError):
        return error_stop(error, number, "indentation")
    if line_of_error(source) == sys.maxsize:
        return error_stop(error, number, "indentation" if re.search("outside|in loop", error.msg) else "")
    is_short = len(lines[number - 1]) < 300
    for cause, index, line, name, meant in repairs(lines, bare, number) if is_short else ():
        if line_of_error("\n".join([*lines[:index], line, *lines[index + 1:]])) > number + 2:
            return {**error_stop(error, number, cause, name, meant), "causeLine": index + 1}
    # Between two levels, a newer Python names the line where the first of them begins.
    for index in range(number, min(getattr(error, "end_lineno", None) or 0, number + 60, len(lines))):
        mended = [*lines[:index], lines[index][:len(bare[index].rstrip())] + ",", *lines[index + 1:]]
        if line_of_error("\n".join(mended)) > index + 1:
            return {**error_stop(error, number, "comma"), "causeLine": index + 1}
    bracket = line_of_lone_bracket(bare)
    if bracket and bracket <= number:
        return {**error_stop(error, number, "bracket"), "causeLine": bracket}
    return error_stop(error, number)
