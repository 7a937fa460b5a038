/* global SCENERIES, inScenery, sameCell, startCells, tr */
/* exported HEADINGS, MOST_APPLES, RULES, TURNS, USUAL_RULES, checkedLevel, checkedRows, drawnLevel, puzzleProblem, snakeAt */
// What a level may hold. The limits are Snake Garden's own, so that it can read whatever is handed in.

const HEADINGS = ["right", "down", "left", "up"];
const LARGEST_NUMBER = 2147483647;
const MOST_APPLES = 99;
const TURNS = ["next-tick", "at-once", "only-when-steered"];
/**
 * In the order of a level code. A number has a range, and any other rule its choices, the usual one first.
 * @type {{key: string, usual?: number, range?: number[], choices?: (string | boolean)[]}[]}
 */
const RULES = [
    {key: "goal", usual: 5, range: [0, LARGEST_NUMBER]},
    {key: "edges", choices: ["wrap", "wall"]},
    {key: "gap_ms", usual: 250, range: [20, 5000]},
    {key: "speedup_ms", usual: 10, range: [0, 1000]},
    {key: "min_gap_ms", usual: 80, range: [20, 5000]},
    {key: "turn", choices: TURNS},
    {key: "wait_for_key", choices: [false, true]},
    {key: "first_apple", choices: ["anywhere", "off-line"]},
    {key: "on_crash", choices: ["game-over", "restart"]},
    {key: "food", choices: ["apple", "mouse"]},
    {key: "both_crash", choices: ["draw", "longer-wins"]},
];
/** What a pack means where it says nothing. */
const USUAL_RULES = /** @type {Rules} */ (Object.fromEntries(RULES.map(({key, usual, choices}) => [key, usual ?? choices?.[0]])));

/** A level that is only letters so far. @param {string[]} rows @returns {Level} */
function drawnLevel(rows) {
    const start = {head: [5, 6], heading: "right", length: 3};
    return {name: "", author: "", hint: "", rows, start, rules: {...USUAL_RULES, wait_for_key: true}};
}

/** @type {(value: any, range: number[]) => boolean} */
const isWithin = (value, [lowest, highest]) => Number.isInteger(value) && value >= lowest && value <= highest;
/** @type {(value: any) => boolean} */
const isCell = value => Array.isArray(value) && value.length === 2 && isWithin(value[0], [1, 96]) && isWithin(value[1], [1, 72]);
/** @type {(value: any, longest: number) => boolean} */
const isText = (value, longest) => typeof value === "string" && [...value].length <= longest;
/** @type {(value: any) => boolean} */
const isRecord = value => value === undefined || (typeof value === "object" && value !== null && !Array.isArray(value));

/** No board has room for a longer one. @param {Start} start */
const snakeAt = start => startCells({...start, length: Math.min(start.length, 100)});

/** Why they are no list of apples, or nothing. @param {any} apples */
function applesFault(apples = []) {
    const isWhole = Array.isArray(apples) && apples.length <= MOST_APPLES && apples.every(isCell);
    return isWhole ? "" : tr('Its "apples" must be a list of at most 99 cells, such as [[3, 4], [7, 2]].');
}

/** Why a puzzle cannot be played, or nothing. @param {Level} level */
function puzzleProblem({apples = [], rows, start, second_start}) {
    if (applesFault(apples) || apples.length === 0) return applesFault(apples);
    if (second_start) return tr('A puzzle is for one snake, but this one has a "second_start".');
    for (const [index, [x, y]] of apples.entries()) {
        const first = apples.findIndex(apple => sameCell(apple, [x, y]));
        if (rows[y - 1]?.[x - 1] !== ".") return tr(`Number ${index + 1} is not on grass. Move it, or take it away.`);
        if (first < index) return tr(`Numbers ${first + 1} and ${index + 1} are in the same cell. Move one of them.`);
    }
    return snakeAt(start).some(part => sameCell(part, apples[0])) ? tr("Number 1 is under the snake. Move one of them.") : "";
}

/** @param {string[]} rows */
function checkedRows(rows) {
    if (!rows.some(row => /^[.#:OPQR]{4}/.test(row))) throw new Error(tr("There is no level in it."));
    rows.forEach((row, y) => {
        const stranger = row.match(/[^.#:OPQR]/u);
        if (stranger) throw new Error(tr(`Row ${y + 1} has "${stranger[0]}" in it, which is not a letter for a level.`));
        if (row.length !== rows[0].length) {
            throw new Error(tr(`Row ${y + 1} has ${row.length} letters, but row 1 has ${rows[0].length}.`));
        }
    });
    if (rows.length < 4 || rows.length > 72 || rows[0].length > 96) {
        throw new Error(tr("A level has 4 to 72 rows of 4 to 96 letters."));
    }
    return rows;
}

/** @param {Record<string, any>} rules */
function checkRules(rules) {
    for (const {key, range, choices} of RULES) {
        const value = rules[key];
        const isRight = range ? isWithin(value, range) : choices?.includes(value) || (key === "first_apple" && isCell(value));
        if (!isRight) throw new Error(tr(`Its rule "${key}" has a value that the game cannot use.`));
    }
}

/** Throws an Error that tells a pupil what is wrong. @param {Level} given @returns {Level} */
function checkedLevel(given) {
    if (!Array.isArray(given?.rows)) throw new Error(tr("There is no level in it."));
    const usual = drawnLevel([]);
    const {name, author, hint} = {...usual, ...given};
    const starts = [given.start, given.second_start].map(start => ({...usual.start, ...start}));
    const isWhole = isText(name, 200) && isText(author, 200) && isText(hint, 2000) && [given.start, given.rules].every(isRecord)
        && starts.every(start => isCell(start.head) && HEADINGS.includes(start.heading) && isWithin(start.length, [1, LARGEST_NUMBER]));
    if (!isWhole) throw new Error(tr("Its name, its snake or its rules are damaged."));
    const rules = {...USUAL_RULES, ...given.rules};
    checkRules(rules);
    const {head, heading, length} = starts[0];
    const rows = checkedRows(given.rows.map(String));
    if (applesFault(given.apples)) throw new Error(applesFault(given.apples));
    const apples = given.apples?.length ? given.apples : undefined;
    if (given.scenery !== undefined && !SCENERIES.includes(given.scenery)) throw new Error(tr("It has a scenery that this page does not know."));
    return inScenery({name, author, hint, rows, start: {head, heading, length}, second_start: given.second_start, apples, rules}, given.scenery);
}
