// codes.js GAME.html < TEXTS.json: prints the code of each of the page's levels, the pack that a drawing of it gives, and
// for each text the codes of the levels that the page reads in it, or null if it refuses it.
/* global LEVELS, asDrawing, levelCode, levelsInText, packText */
"use strict";
const {text} = require("node:stream/consumers");
const {runChecks} = require("./visit");

function writeAndRead(texts) {
    const read = one => {
        try {
            return levelsInText(one).levels.map(levelCode).join(" ");
        } catch {
            return null;
        }
    };
    const packs = LEVELS.map(level => packText(asDrawing(levelsInText(levelCode(level)).levels[0])));
    return JSON.stringify({written: LEVELS.map(levelCode), packs, read: JSON.parse(texts).map(read)});
}

runChecks([async open => console.log(await (await open()).evaluate(writeAndRead, await text(process.stdin)))]);
