// stripes.js GAME.html: starts a drawing from each level, and prints the cells that are marked beside it.
/* global LEVELS, studio */
"use strict";
const {runChecks} = require("./visit");

function markedInEachLevel() {
    return LEVELS.map(level => {
        studio.startFrom(level);
        return [...document.querySelectorAll("#letters .trap")].map(box => [box.cellIndex, box.parentNode.rowIndex]);
    });
}

runChecks([async open => {
    const page = await open();
    await page.click("#draw");
    console.log(JSON.stringify(await page.evaluate(markedInEachLevel)));
}]);
