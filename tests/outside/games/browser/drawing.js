// drawing.js GAME.html FOLDER: draws in an exported page, and leaves what it hands in in the folder.
// The folder has teacher.snakepack, of two levels. The page's second level has a wall at (5, 5).
/* global play */
"use strict";
const assert = require("node:assert/strict");
const {readFileSync} = require("node:fs");
const {join} = require("node:path");
const {centreOf, head, keys, openFile, runChecks, saved} = require("./visit");

const folder = process.argv[3];
const EMPTY_ROW = "#..............#";
const advice = page => page.textContent("#advice");
const letters = page => page.$$eval("#letters tr:has(td)", rows =>
    rows.map(row => [...row.querySelectorAll("td")].map(box => box.textContent).join("")));
const click = async (page, column, row, options) => page.mouse.click(...await centreOf(page, column, row), options);

async function drag(page, cells, options) {
    await page.mouse.move(...await centreOf(page, ...cells[0]));
    await page.mouse.down(options);
    for (const cell of cells.slice(1)) await page.mouse.move(...await centreOf(page, ...cell));
    await page.mouse.up(options);
}

async function drawingIn(open) {
    const page = await open();
    await page.click("#draw");
    return page;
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

    await page.click("#fresh");
    await page.click("text=Blank board");
    assert.deepEqual(await letters(page), Array(12).fill(".".repeat(16)));
    await page.click("#fresh");
    await page.click("#answers button >> nth=3");
    assert.equal((await letters(page))[4], "#...#..........#");
    await keys(page, "Control+z", "Control+z");
    assert.equal((await letters(page))[2], "###..####......#");
}

async function handsInWhatWasPlayed(open) {
    const page = await drawingIn(open);
    await page.click("#brush-portal");
    await click(page, 2, 2);
    assert.ok(await page.isDisabled("#try") && await page.isDisabled("#hand-in"), "one portal is not a level");
    await click(page, 9, 6);
    await click(page, 12, 9);
    await drag(page, [[4, 6], [7, 4]]);
    await click(page, 8, 4);
    await page.click("#brush-snake");
    await click(page, 9, 5);
    await page.click("#try");
    await keys(page, "ArrowDown");
    await page.clock.runFor(250);
    assert.deepEqual(await head(page), [12, 10]);

    await page.click("#draw-on");
    await page.click("#hand-in");
    assert.match(await advice(page), /Type your name/);
    await page.keyboard.type("../Zoë W");
    await page.fill("#level-name", 'Wasps "a" <b>');
    assert.equal(await saved(page, "#hand-in"), "Zoë W - Wasps a b.snakepack");
    const text = readFileSync(join(folder, await saved(page, "#download")), "latin1");
    assert.deepEqual([text.length, text.split("\r\n")], [214, await letters(page)]);
    await page.click("#copy");
    await page.waitForSelector("text=are copied");
    assert.deepEqual((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/), await letters(page));
}
handsInWhatWasPlayed.options = {permissions: ["clipboard-read", "clipboard-write"]};

async function opensWhatWasDownloaded(open) {
    const page = await drawingIn(open);
    for (const name of ["Zoë W - Wasps a b.txt", "Zoë W - Wasps a b.snakepack"]) {
        await openFile(page, join(folder, name));
        await page.waitForSelector(`text=${name} is open`);
        assert.equal((await letters(page))[5], "#.......O......#");
    }
    assert.equal(await page.inputValue("#pupil"), "../Zoë W");
    const before = await letters(page);
    const pack = readFileSync(join(folder, "teacher.snakepack"), "utf8");
    for (const [text, cause] of [["", "no level"], ["Dear Miss", "no level"], [pack.slice(0, 200), "cut short"],
        ["####\n#..#\n#.#\n####", "Row 3 has 3"], ["####\n#x.#\n#..#\n####", 'Row 2 has "x"'],
        ["####\n####\n####\n####", "no room"], [pack.replace('"version": 1', '"version": 9'), "newer"],
        [pack.replace('"length": 3', '"length": "3"'), "damaged"]]) {
        const name = `${text.length}-${cause.length}.txt`;
        await openFile(page, {name, mimeType: "text/plain", buffer: Buffer.from(text)});
        await page.waitForSelector(`text=${name} did not open`);
        assert.ok((await advice(page)).includes(cause), await advice(page));
        assert.deepEqual(await letters(page), before);
    }
    await page.click("#try");
    assert.deepEqual(await page.evaluate(() => play.level.start), {head: [9, 5], heading: "down", length: 3});

    await page.click("#draw-on");
    await openFile(page, join(folder, "teacher.snakepack"));
    await page.click("#answers button >> nth=1");
    await page.fill("#pupil", "Ben");
    assert.equal(await saved(page, "#hand-in"), "Ben - Small.snakepack");
}

async function warnsOfTraps(open) {
    const page = await drawingIn(open);
    const isStriped = (column, row) => page.$eval("#board", (board, [x, y]) => {
        const size = board.width / 16;
        const {data} = board.getContext("2d").getImageData((x - 1) * size, (y - 0.5) * size, size, 1);
        return data.some((red, index) => index % 4 === 0 && red > data[index + 1] + 100);
    }, [column, row]);
    await click(page, 3, 11);
    assert.match(await advice(page), /column 2, row 11 are a dead end/);
    await drag(page, [[13, 2], [13, 4], [15, 4]]);
    assert.match(await advice(page), /column 14, row 2, but your snake cannot get there/);
    assert.deepEqual([await isStriped(15, 3), await isStriped(2, 11), await isStriped(9, 9)], [true, true, false]);
    assert.equal(await page.locator("#letters .trap").count(), 5);
    await page.fill("#pupil", "Cleo");
    await page.click("#hand-in");
    assert.match(await page.textContent("#explanation"), /cannot get there/);
    assert.equal(await saved(page, "text=Hand it in as it is"), "Cleo - level.snakepack");
}

async function theNextChildStartsWithNoNameAndLosesNoDrawing(open) {
    const first = await drawingIn(open);
    await first.fill("#pupil", "Olivia");
    await click(first, 9, 3);
    const page = await drawingIn(open);
    await page.click("#fresh");
    await page.click("text=Blank board");
    assert.equal(await page.inputValue("#pupil"), "");
    await page.reload();
    await page.click("#draw");
    await page.click("#undo");
    assert.deepEqual([await page.inputValue("#pupil"), (await letters(page))[2]], ["Olivia", "#.......#......#"]);
}

async function anOlderTabLosesNothing(open) {
    const [older, deaf, page] = [await drawingIn(open), await open(), await drawingIn(open)];
    // A tab that sleeps gets no events.
    await deaf.addInitScript(() => addEventListener("storage", event => event.stopImmediatePropagation()));
    await deaf.reload();
    await click(page, 9, 3);
    await older.setViewportSize({width: 1100, height: 700});
    await older.waitForSelector("#letters tr:nth-child(4) .wall:nth-child(10)");
    await deaf.click("#draw");
    await page.reload();
    await page.click("#draw");
    assert.equal((await letters(page))[2], "#.......#......#");
    await click(deaf, 10, 3);
    assert.equal((await letters(deaf))[2], "#.......##.....#");
}

async function theLettersOfAnOlderPageAreTakenOver(open) {
    const rows = ["#".repeat(16), "#O............O#", ...Array(9).fill(EMPTY_ROW), "#".repeat(16)];
    const keepAsOlderPage = text => localStorage.setItem("snake-garden-drawing", text);
    await (await open()).evaluate(keepAsOlderPage, rows.join("\r\n"));
    const page = await drawingIn(open);
    assert.deepEqual(await letters(page), rows);
    await click(page, 9, 3);
    await page.evaluate(keepAsOlderPage, rows.join("\r\n"));
    assert.equal((await letters(await drawingIn(open)))[2], "#.......#......#");
}

async function aBrowserThatKeepsNothingIsToldOf(open) {
    const page = await drawingIn(open);
    await page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error("Full"); }; });
    await click(page, 9, 3);
    await click(page, 10, 3);
    assert.match(await advice(page), /forgets your level/);
    await click(page, 3, 11);
    assert.match(await advice(page), /forgets your level.*dead end/);
    assert.equal((await letters(page))[2], "#.......##.....#");
}

runChecks([paintsErasesAndUndoes, handsInWhatWasPlayed, opensWhatWasDownloaded, warnsOfTraps, anOlderTabLosesNothing,
    theNextChildStartsWithNoNameAndLosesNoDrawing, theLettersOfAnOlderPageAreTakenOver, aBrowserThatKeepsNothingIsToldOf]);
