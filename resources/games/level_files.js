/* global checkedLevel, checkedRows, drawnLevel, levelsInCodes, tr */
/* exported lettersText, levelsInText, packText */
// A level as a file, and back: a pack for the teacher, or plain letters for Scratch.

const PACK_FORMAT = "snake-garden-pack";

/** What Scratch imports as a list, with no empty item at its end. @param {Level} level */
function lettersText(level) {
    return level.rows.join("\r\n");
}

/** Of the oldest version that can hold the level, so that older copies of Snake Garden open it. @param {Level} level */
function packText(level) {
    const version = level.apples || level.rules.turn === "only-when-steered" ? 3 : 1;
    const pack = {format: PACK_FORMAT, version, title: level.name, author: level.author, levels: [level]};
    return `${JSON.stringify(pack, null, 2)}\n`;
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
