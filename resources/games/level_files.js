/* global RULES, USUAL_RULES, checkedLevel, checkedRows, drawnLevel, levelsInCodes, tr */
/* exported lettersText, levelsInText, packText */
// A level as a file, and back: a pack for the teacher, or plain letters for Scratch.

const PACK_FORMAT = "snake-garden-pack";

/** What Scratch imports as a list, with no empty item at its end. @param {Level} level */
function lettersText(level) {
    return level.rows.join("\r\n");
}

/** On one line, with a space after each comma and colon. @param {any} value @returns {string} */
function spacedJson(value) {
    if (Array.isArray(value)) return `[${value.map(spacedJson).join(", ")}]`;
    if (typeof value !== "object") return JSON.stringify(value);
    return `{${Object.entries(value).map(([key, member]) => `"${key}": ${spacedJson(member)}`).join(", ")}}`;
}

/** The goal and the edges always show, and the other rules if they are changed. @param {Record<string, any>} rules */
function rulesWorthWriting(rules) {
    const usual = new Map(Object.entries(USUAL_RULES));
    const keys = RULES.map(({key}) => key).filter(key => ["goal", "edges"].includes(key) || (key in rules && rules[key] !== usual.get(key)));
    return Object.fromEntries(keys.map(key => [key, rules[key]]));
}

/**
 * A drawing, letter for letter as Snake Garden would save it. It is of the oldest version that can hold the level, so
 * that older copies open it.
 * @param {Level} level
 */
function packText({name, author = "", hint, scenery, rows, start: {head, heading, length}, apples, rules}) {
    const version = apples || scenery || rules.turn === "only-when-steered" ? 3 : 1;
    /** @type {(indent: string, members: object) => string[]} */
    const lines = (indent, members) => Object.entries(members).filter(([, value]) => value !== undefined)
        .map(([key, value]) => `${indent}"${key}": ${spacedJson(value)}`);
    const level = [
        ...lines("      ", {name, author, hint, scenery}),
        `      "rows": [\n${rows.map(row => `        "${row}"`).join(",\n")}\n      ]`,
        ...lines("      ", {start: {head, heading, length}, apples, rules: rulesWorthWriting(rules)}),
    ];
    const pack = [...lines("  ", {format: PACK_FORMAT, version, title: name, author}), `  "levels": [\n    {\n${level.join(",\n")}\n    }\n  ]`];
    return `{\n${pack.join(",\n")}\n}\n`;
}

/** @param {string} text @returns {Level[]} */
function levelsInPack(text) {
    let pack;
    try {
        pack = JSON.parse(text);
    } catch {
        throw new Error(tr("It is damaged, or cut short."));
    }
    if (pack.format !== PACK_FORMAT || !Array.isArray(pack.levels) || pack.levels.length === 0) {
        throw new Error(tr("There is no level in it."));
    }
    if (![1, 2, 3].includes(pack.version)) throw new Error(tr("It needs a newer page than this one."));
    return pack.levels.map(checkedLevel);
}

/**
 * A pack, codes or letters. Throws an Error that tells a pupil what is wrong.
 * @param {string} text @returns {{levels: Level[], isLetters: boolean}}
 */
function levelsInText(text) {
    const levels = text.trim().startsWith("{") ? levelsInPack(text.trim()) : levelsInCodes(text);
    if (levels.length > 0) return {levels, isLetters: false};
    const rows = text.split(/[\r\n]+/).map(row => row.trim()).filter(Boolean);
    return {levels: [drawnLevel(checkedRows(rows))], isLetters: true};
}
