// boards.js GAME.html FOLDER: saves each level's board in the folder as 0.png and so on, at the size of the page's own pictures.
/* global ART, DuelPlay, LEVELS, Play, board, sprites */
"use strict";
const assert = require("node:assert/strict");
const {writeFileSync} = require("node:fs");
const {join} = require("node:path");
const {runChecks} = require("./visit");

function drawLevel(index) {
    const {level, game, duel} = new (typeof DuelPlay === "undefined" ? Play : DuelPlay)(LEVELS, index);
    const draw = size => {
        board.draw(level, game, {width: game.width * size, height: game.height * size});
        if (duel) board.drawSnake(duel.orange, "orange ");
    };
    // At an odd size, quarters that were scaled one by one would let the page show between them.
    draw(13);
    const {data} = board.pen.getImageData(0, 0, board.canvas.width, board.canvas.height);
    const hasSeam = data.some((alpha, at) => at % 4 === 3 && alpha < 255);
    draw(ART.size);
    return {hasSeam, png: board.canvas.toDataURL().split(",")[1]};
}

runChecks([async open => {
    const page = await open();
    assert.equal(await page.evaluate(() => sprites.awaited), 0);
    for (let index = 0; index < await page.evaluate(() => LEVELS.length); index++) {
        const {hasSeam, png} = await page.evaluate(drawLevel, index);
        assert.ok(!hasSeam);
        writeFileSync(join(process.argv[3], `${index}.png`), png, "base64");
    }
}]);
