/* global HEADINGS, RULES, USUAL_RULES, checkedLevel, inScenery, spelledCode, symbolsOfNumbers, symbolsOfText, tr, unwrappedCode */
/* exported levelCode, levelsInCodes, playCode */
// A whole level as one line, which needs no file. Snake Garden's docs/reference/level-codes.md has the format.

const CODE_VERSION = 1;
/** A code has the place in this list for each key. A tile's letter stands for its cells. */
const CODE_KEYS = ["size", "#", ":", "O", "P", "Q", "R", "start", "second_start", "rules", "name", "author", "hint", "apples", "scenery"];

/** A bit for each cell, five to a symbol. @param {string} tiles */
function symbolsOfWalls(tiles) {
    const fives = tiles.slice(0, tiles.lastIndexOf("#") + 1).match(/.{1,5}/g) ?? [];
    return [...fives].map(five => [...five].reduce((bits, tile, bit) => bits + (tile === "#" ? 2 ** bit : 0), 0));
}

/** How many cells to pass over, how many then have the tile, and so on. @param {string} tiles @param {string} tile */
function symbolsOfRuns(tiles, tile) {
    const runs = tiles.slice(0, tiles.lastIndexOf(tile) + 1).matchAll(new RegExp(`([^${tile}]*)(${tile}+)`, "g"));
    return symbolsOfNumbers([...runs].flatMap(([, passed, run]) => [passed.length, run.length]));
}

/** @param {Record<string, any>} rules */
function symbolsOfRules(rules) {
    return symbolsOfNumbers(RULES.flatMap(({key, usual, choices}, number) => {
        const value = rules[key];
        if (value === undefined || value === (usual ?? choices?.[0])) return [];
        if (!choices) return [number, value];
        return Array.isArray(value) ? [number, choices.length, ...value] : [number, choices.indexOf(value)];
    }));
}

/** @param {Level} level @param {string} key */
function symbolsOfKey(level, key) {
    const size = [level.rows[0].length, level.rows.length];
    switch (key) {
    case "size": return String(size) === "16,12" ? [] : symbolsOfNumbers(size);
    case "#": return symbolsOfWalls(level.rows.join(""));
    case "rules": return symbolsOfRules(level.rules);
    case "apples": return symbolsOfNumbers(level.apples?.flat() ?? []);
    case "start": case "second_start": {
        const start = level[key];
        return start ? symbolsOfNumbers([...start.head, HEADINGS.indexOf(start.heading), start.length]) : [];
    }
    case "name": case "author": case "hint": return symbolsOfText(level[key] ?? "");
    case "scenery": return symbolsOfText(inScenery(level, level.scenery).scenery ?? "");
    default: return symbolsOfRuns(level.rows.join(""), key);
    }
}

/** @param {Level} level */
function levelCode(level) {
    return spelledCode(CODE_VERSION, CODE_KEYS.flatMap((key, number) => {
        const symbols = symbolsOfKey(level, key);
        return symbols.length === 0 ? [] : [...symbolsOfNumbers([number, symbols.length]), ...symbols];
    }));
}

/** It is the same for levels that differ only in their words or their scenery. @param {Level} level */
function playCode(level) {
    return levelCode({...level, name: "", author: "", hint: "", scenery: undefined});
}

/** @param {SymbolReader} reader @param {string[]} tiles @param {string} tile */
function readTiles(reader, tiles, tile) {
    /** @type {(index: number) => void} */
    const lay = index => {
        if (tiles[index] !== ".") throw new RangeError();
        tiles[index] = tile;
    };
    for (let index = 0; !reader.isAtEnd();) {
        if (tile === "#") {
            const bits = reader.symbol();
            for (let bit = 0; bit < 5; bit++, index++) if (bits & 2 ** bit) lay(index);
        } else {
            index += reader.number();
            for (let left = reader.number(); left > 0; left--) lay(index++);
        }
    }
}

/** @param {SymbolReader} reader */
function rulesInCode(reader) {
    /** @type {Record<string, any>} */
    const rules = {};
    for (let last = -1; !reader.isAtEnd();) {
        const number = reader.number();
        if (number <= last || number >= RULES.length) throw new RangeError();
        last = number;
        const {key, choices} = RULES[number];
        const value = reader.number();
        if (key === "first_apple" && value === choices?.length) rules[key] = [reader.number(), reader.number()];
        else rules[key] = choices ? choices[value] : value;
    }
    return rules;
}

/** Throws at whatever this version does not know. @param {SymbolReader} body */
function levelInBody(body) {
    /** @type {any} */
    const level = {rules: USUAL_RULES};
    let [width, height] = [16, 12];
    let tiles = Array(width * height).fill(".");
    for (let last = -1; !body.isAtEnd();) {
        const number = body.number();
        const [key, reader] = [CODE_KEYS[number], body.part(body.number())];
        if (key === undefined || number <= last) throw new RangeError();
        last = number;
        if (key === "size") {
            [width, height] = [reader.number(), reader.number()];
            if (width > 96 || height > 72) throw new RangeError();
            tiles = Array(width * height).fill(".");
        } else if (key.length === 1) {
            readTiles(reader, tiles, key);
        } else if (key.endsWith("start")) {
            level[key] = {head: [reader.number(), reader.number()], heading: HEADINGS[reader.number()], length: reader.number()};
        } else if (key === "apples") {
            level.apples = [];
            while (!reader.isAtEnd()) level.apples.push([reader.number(), reader.number()]);
        } else {
            level[key] = key === "rules" ? rulesInCode(reader) : reader.text();
        }
        if (!reader.isAtEnd()) throw new RangeError();
    }
    level.rows = Array.from({length: height}, (_, y) => tiles.slice(y * width, (y + 1) * width).join(""));
    return checkedLevel(level);
}

/** None if the text has no code. Throws an Error that tells a pupil what is wrong. @param {string} text @returns {Level[]} */
function levelsInCodes(text) {
    const damaged = new Error(tr("This code is cut short, or has a wrong letter. Copy all of it again, from SNAKE to its last letter."));
    const [before, ...pieces] = text.split(/snake ?(\d\d?)[\p{Pd} ]/iu);
    if (/-[0-9a-z]{10}-[0-9a-z]{10}/i.test(before)) throw damaged;
    const levels = [];
    for (let index = 0; index < pieces.length; index += 2) {
        const version = Number(pieces[index]);
        const body = unwrappedCode(version, pieces[index + 1]);
        // "My snake 2 is best" has no code in it.
        if (!body && /^\S*\d/.test(pieces[index + 1])) throw damaged;
        if (!body) continue;
        try {
            if (version !== CODE_VERSION) throw new RangeError();
            levels.push(levelInBody(body));
        } catch {
            throw new Error(tr("It needs a newer page than this one."));
        }
    }
    // One that is pasted twice is one level.
    return [...new Map(levels.map(level => [JSON.stringify(level), level])).values()];
}
