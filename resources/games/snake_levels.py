"""A sample, so that the turtle game runs from this folder. An export puts its pack here."""

from typing import Any

TITLE = "Snake Garden"
OPENING = "Find your way through the garden."
ENDING = "Home at last!"
SOUND_ON = False
SEED = 0
LEVELS: "list[dict[str, Any]]" = [
    {
        "name": "Sample",
        "hint": "Try the portal.",
        "rows": ["########", "#O.....#", "#......#", "#..::..#", "#.....O#", "########"],
        "start": {"head": [3, 3], "heading": "right", "length": 2},
        "rules": {
            "goal": 5, "edges": "wrap", "first_apple": "anywhere", "food": "apple",
            "gap_ms": 250, "speedup_ms": 10, "min_gap_ms": 80,
            "turn": "next-tick", "wait_for_key": True, "on_crash": "game-over",
        },
    },
    {
        "name": "Sample puzzle",
        "hint": "Eat the apples in order.",
        "rows": ["########", "#......#", "#..##..#", "#......#", "#......#", "########"],
        "start": {"head": [3, 2], "heading": "right", "length": 2},
        "apples": [[6, 2], [6, 5], [2, 4]],
        "par": 11,
        "rules": {
            "goal": 5, "edges": "wrap", "first_apple": "anywhere", "food": "apple",
            "gap_ms": 250, "speedup_ms": 10, "min_gap_ms": 80,
            "turn": "only-when-steered", "wait_for_key": True, "on_crash": "game-over",
        },
    },
    {
        "name": "Sample for two",
        "hint": "",
        "rows": ["########", "#......#", "#......#", "#......#", "#......#", "########"],
        "start": {"head": [3, 2], "heading": "right", "length": 2},
        "second_start": {"head": [6, 5], "heading": "left", "length": 2},
        "rules": {
            "goal": 5, "edges": "wrap", "first_apple": "anywhere", "food": "apple", "both_crash": "draw",
            "gap_ms": 250, "speedup_ms": 10, "min_gap_ms": 80,
            "turn": "next-tick", "wait_for_key": True, "on_crash": "game-over",
        },
    },
]
USUAL_SCENERY = "sample"
SCENERIES: "dict[str, dict[str, str]]" = {
    "sample": {"light grass": "#dddddd", "dark grass": "#cccccc", "#": "#444444", ":": "#eeddaa",
               "apple": "#dd2222", "rim": "#222222"},
}
PICTURES: "dict[str, list[str]]" = {}
# Only an export has the editor's pictures and sounds, and the pygame game cannot do without them.
ART: "dict[str, Any]" = {}
SOUNDS: "dict[str, list[str]]" = {}


def tr(words: str) -> str:
    """Marks words that pupils read. An export puts their translation in place of the call."""
    return words
