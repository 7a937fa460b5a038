/* exported AUTHOR, ENDING, HAND_IN, LEVELS, OPENING, SEED, TITLE, tr */
// A sample, so that the page runs from this folder. An export puts its pack here.
/** Marks words that pupils read. An export puts their translation in place of the call. @param {string} words */
const tr = words => words;
const TITLE = "Snake Garden";
const AUTHOR = "";
const OPENING = "";
const ENDING = "";
const HAND_IN = "";
const SEED = 0;
/** @type {Level[]} */
const LEVELS = [
    {
        "name": "Sample",
        "hint": "Try the portal.",
        "rows": ["########", "#O.....#", "#......#", "#..::..#", "#.....O#", "########"],
        "start": {"head": [3, 3], "heading": "right", "length": 2},
        "rules": {
            "goal": 5, "edges": "wrap", "first_apple": "anywhere", "food": "apple",
            "gap_ms": 250, "speedup_ms": 10, "min_gap_ms": 80,
            "turn": "next-tick", "wait_for_key": true, "on_crash": "game-over",
        },
    },
    {
        "name": "Sample puzzle",
        "hint": "Eat the apples in order.",
        "rows": ["########", "#......#", "#......#", "#..##..#", "#......#", "########"],
        "start": {"head": [3, 3], "heading": "right", "length": 2},
        "apples": [[6, 3], [4, 5], [2, 2]],
        "par": 12,
        "rules": {
            "goal": 5, "edges": "wrap", "first_apple": "anywhere", "food": "apple",
            "gap_ms": 250, "speedup_ms": 10, "min_gap_ms": 80,
            "turn": "only-when-steered", "wait_for_key": true, "on_crash": "game-over",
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
            "turn": "next-tick", "wait_for_key": true, "on_crash": "game-over",
        },
    },
];
