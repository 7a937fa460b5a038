// drawing.js GAME.html FOLDER: draws in an exported page, and leaves what it hands in in the folder.
// The folder has teacher.snakepack, of two levels. The page's second level has a wall at (5, 5).
/* global play, studio */
"use strict";
const assert = require("node:assert/strict");
const {readFileSync} = require("node:fs");
const {join} = require("node:path");
const {centreOf, choose, drawingIn, fingerOn, fingersOn, handedIn, head, keys, letters, openFile, paint, runChecks, saved,
    words} = require("./visit");

const folder = process.argv[3];
const EMPTY_ROW = "#..............#";
const advice = page => words(page, "#advice");

async function drag(page, cells, options) {
    await page.mouse.move(...await centreOf(page, ...cells[0]));
    await page.mouse.down(options);
    for (const cell of cells.slice(1)) await page.mouse.move(...await centreOf(page, ...cell));
    await page.mouse.up(options);
}

async function paintsErasesAndUndoes(open) {
    const page = await drawingIn(open);
    assert.equal(await page.textContent("#letters tr"), "12345678910111213141516");
    await drag(page, [[2, 3], [9, 3]]);
    await drag(page, [[4, 3], [5, 3]], {button: "right"});
    assert.equal((await letters(page))[2], "###..####......#");
    assert.equal(await page.textContent("#pointed"), 'Column 5, row 3: "." is grass');
    await page.click("#undo");
    assert.equal((await letters(page))[2], "#########......#");
    await keys(page, "Control+z");
    assert.equal((await letters(page))[2], EMPTY_ROW, "a stroke is one step");
    assert.ok(await page.isDisabled("#undo"));
    await keys(page, "Control+y", "Control+Shift+z");
    assert.equal((await letters(page))[2], "###..####......#");
    await drag(page, [[2, 6], [9, 6]]);
    assert.equal((await letters(page))[5], "##...####......#", "the snake stays on grass");
    await keys(page, "ArrowDown", "Space", "ArrowUp", "Delete");
    assert.deepEqual((await letters(page)).slice(5, 7), ["##...###.......#", "#.......#......#"]);

    await choose(page, "#fresh", "Blank board");
    assert.deepEqual(await letters(page), Array(12).fill(".".repeat(16)));
    await choose(page, "#fresh", "#answers button >> nth=3");
    assert.equal((await letters(page))[4], "#...#..........#");
    assert.match(await advice(page), /first food may now land anywhere/);
}

async function handsInWhatWasPlayed(open) {
    const page = await drawingIn(open, "../Zoë W");
    await page.click("#brush-portal");
    await paint(page, 2, 2);
    for (const button of ["#try", "#hand-in"]) {
        await choose(page, button);
        assert.match(await words(page, "#explanation"), /portal's partner/, "one portal is not a level");
        await choose(page, "#close");
    }
    await paint(page, 9, 6);
    await paint(page, 12, 9);
    await drag(page, [[4, 6], [7, 4]]);
    await paint(page, 8, 4);
    await page.click("#brush-snake");
    await paint(page, 9, 5);
    await page.click("#try");
    await keys(page, "ArrowDown");
    await page.clock.runFor(250);
    assert.deepEqual(await head(page), [12, 10]);

    await choose(page, "#draw-on");
    await page.fill("#level-name", 'Wasps "a" <b>');
    assert.equal(await handedIn(page), "Zoë W - Wasps a b.snakepack");
    await choose(page, "#as-letters");
    const text = readFileSync(join(folder, await saved(page, "Download letters")), "latin1");
    assert.deepEqual([text.length, text.split("\r\n")], [214, await letters(page)]);
    await choose(page, "Copy letters");
    await page.waitForSelector("text=are copied");
    await choose(page, "#close", "#open");
    await keys(page, "Control+v");
    assert.deepEqual((await page.inputValue("#text")).split("\n"), await letters(page));
}

async function opensWhatWasDownloaded(open) {
    const page = await drawingIn(open, "Ben");
    for (const [name, remark] of [["Zoë W - Wasps a b.txt", /Letters do not say where the snake starts/],
        ["Zoë W - Wasps a b.snakepack", /It is by \.\.\/Zoë W, and your copy has your name/]]) {
        await openFile(page, join(folder, name));
        await page.waitForSelector(`text=${name} is open`);
        assert.equal((await letters(page))[5], "#.......O......#");
        assert.match(await advice(page), remark);
    }
    assert.equal(await page.textContent("#author"), "Ben");
    const before = await letters(page);
    const pack = readFileSync(join(folder, "teacher.snakepack"), "utf8");
    for (const [text, cause] of [["", "no level"], ["Dear Miss", "no level"], [pack.slice(0, 200), "cut short"],
        ["####\n#..#\n#.#\n####", "Row 3 has 3"], ["####\n#x.#\n#..#\n####", 'Row 2 has "x"'],
        ["####\n####\n####\n####", "no room"], [pack.replace('"version": 1', '"version": 9'), "newer"],
        [pack.replace('"length": 3', '"length": "3"'), "damaged"], [pack.replace('"wrap"', '"bounce"'), 'rule "edges"']]) {
        const name = `${text.length}-${cause.length}.txt`;
        await openFile(page, {name, mimeType: "text/plain", buffer: Buffer.from(text)});
        await page.waitForSelector(`text=${name} did not open`);
        assert.ok((await words(page, "#outcome")).includes(cause), await words(page, "#outcome"));
        assert.deepEqual(await letters(page), before);
    }
    await choose(page, "#close", "#try");
    assert.deepEqual(await page.evaluate(() => play.level.start), {head: [9, 5], heading: "down", length: 3});

    await choose(page, "#draw-on");
    await openFile(page, join(folder, "teacher.snakepack"));
    await page.waitForSelector("text=Which level?");
    await choose(page, "#answers button >> nth=1", "#try");
    await page.clock.runFor(2000);
    assert.deepEqual(await head(page), [4, 2], "it waits for a key, though its rules do not");
    await choose(page, "#draw-on");
    assert.equal(await handedIn(page), "Ben - Small.snakepack");
}

async function warnsOfTraps(open) {
    const page = await drawingIn(open, "Cleo");
    const isStriped = (column, row) => page.$eval("#board", (board, [x, y]) => {
        const size = board.width / 16;
        const {data} = board.getContext("2d").getImageData((x - 1) * size, (y - 0.5) * size, size, 1);
        return data.some((red, index) => index % 4 === 0 && red > data[index + 1] + 100);
    }, [column, row]);
    await paint(page, 3, 11);
    assert.match(await advice(page), /column 2, row 11 are a dead end/);
    await drag(page, [[13, 2], [13, 4], [15, 4]]);
    assert.match(await advice(page), /column 14, row 2, but your snake cannot get there/);
    assert.deepEqual([await isStriped(15, 3), await isStriped(2, 11), await isStriped(9, 9)], [true, true, false]);
    assert.equal(await page.locator("#letters .trap").count(), 5);
    await page.click("#hand-in");
    assert.match(await page.textContent("#explanation"), /cannot get there/);
    await choose(page, "hand it in as it is");
    assert.equal(await saved(page, "Download a file"), "Cleo - level.snakepack");
}

async function aDoubleClickDoesOneThing(open) {
    const page = await drawingIn(open);
    await choose(page, "#fresh");
    await page.clock.runFor(500);
    const {x, y, height} = await page.locator("#answers button").first().boundingBox();
    await page.mouse.dblclick(x + 40, y + height / 2);
    assert.deepEqual(await letters(page), Array(12).fill(".".repeat(16)));
    await page.mouse.click(x + 80, y + height / 2);
    assert.match((await letters(page)).join(""), /#/, "the board did lie under that answer");

    const downloads = [];
    page.on("download", download => downloads.push(download.suggestedFilename()));
    await choose(page, "#hand-in", "Yes, hand it in");
    await page.clock.runFor(500);
    await page.dblclick("text=Download a file");
    await choose(page, "#close", "Ann", "#as-letters");
    await saved(page, "Download letters");
    assert.deepEqual(downloads, ["Ann - level.snakepack", "Ann - level.txt"]);
}

async function aKeyPressedTwiceEditsNothing(open) {
    const page = await drawingIn(open);
    await keys(page, "ArrowUp", "Space");
    await page.mouse.move(...await centreOf(page, 9, 9));
    await keys(page, "Enter");
    assert.equal((await letters(page))[8], EMPTY_ROW, "keys do not paint where the mouse happens to lie");
    const state = () => page.evaluate(() => JSON.stringify(studio.drawing.level));
    const before = await state();
    for (const key of ["Enter", "Space"]) {
        for (const button of ["#brush-grass", "#redo", "#fresh", "#shelf", "#as-letters", "#hand-in", "#open", "#try", "#draw-on"]) {
            await page.focus(button);
            await keys(page, key, key, key, "Escape");
            assert.equal(await state(), before, `${key} on ${button}`);
        }
    }
    assert.match(await words(page, "#draw-keys"), /arrows.*Space.*Backspace.*T turns/);
}

async function aPinchPaintsNothing(open) {
    const page = await drawingIn(open);
    assert.doesNotMatch(await advice(page), /click/);
    const touch = await fingersOn(page);
    const finger = async (column, row, id) => {
        const [x, y] = await centreOf(page, column, row);
        return {x, y, id};
    };
    await touch("touchStart", await finger(3, 3, 1));
    await touch("touchEnd");
    await page.tap("#undo");
    const before = await letters(page);
    await touch("touchStart", await finger(9, 9, 1));
    await touch("touchStart", await finger(9, 9, 1), await finger(12, 9, 2));
    await touch("touchMove", await finger(10, 9, 1), await finger(11, 9, 2));
    await touch("touchEnd");
    assert.deepEqual(await letters(page), before);
    await page.tap("#redo");
    assert.equal((await letters(page))[2], "#.#............#");

    const thumb = await finger(2, 11, 1);
    await touch("touchStart", thumb);
    await page.clock.runFor(2000);
    await touch("touchStart", thumb, await finger(7, 9, 2));
    await touch("touchMove", thumb, await finger(10, 9, 2));
    await touch("touchEnd");
    assert.deepEqual((await letters(page)).slice(8, 11), ["#.....####.....#", EMPTY_ROW, EMPTY_ROW], "a resting thumb is in nobody's way");
    await touch("touchStart", thumb);
    await touch("touchStart", thumb, await fingerOn(page, "#as-letters", 2));
    await touch("touchEnd");
    assert.deepEqual([(await letters(page))[10], await page.evaluate(() => visualViewport.scale)], [EMPTY_ROW, 1]);
    await saved(page, "Download letters");
    assert.match(await words(page, "#outcome"), /hold a finger/);
}
aPinchPaintsNothing.options = {hasTouch: true, viewport: {width: 1024, height: 700}};

runChecks([paintsErasesAndUndoes, handsInWhatWasPlayed, opensWhatWasDownloaded, warnsOfTraps, aDoubleClickDoesOneThing,
    aKeyPressedTwiceEditsNothing, aPinchPaintsNothing]);
