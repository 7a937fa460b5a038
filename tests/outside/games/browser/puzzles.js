// puzzles.js GAME.html FOLDER: plays puzzles for stars and bests, and prints the stars for many pars and moves.
// In each level the snake heads right from (5, 6). Level 1 is a puzzle of par 8 with its apples straight ahead. Level 2 is
// endless, with an apple just ahead. Both move only when steered. Levels 3 and 4 are won in two ticks, and 4 is a puzzle.
/* global play, starsFor */
"use strict";
const assert = require("node:assert/strict");
const {readFileSync, writeFileSync} = require("node:fs");
const {join} = require("node:path");
const {card, centreOf, choose, fingersOn, head, keys, runChecks, steer, words} = require("./visit");

const AT_PAR = "RRRRRRRR";
const TWO_OVER = "URDRRRRRRR";
const FOUR_OVER = "UURDDRRRRRRR";

const stars = page => page.$$eval("#stars svg", all => all.map(star => star.matches(".earned") ? "*" : "o").join(""));

async function pick(page, number) {
    await choose(page, "#picker", `#answers button:nth-child(${number})`);
    await page.clock.runFor(1000);
}

/** What the list of levels says under each name. */
async function remarks(page) {
    await choose(page, "#picker");
    const all = await page.$$eval("#answers button:has(canvas)", levels => levels.map(level =>
        `${level.querySelector(".stars")?.ariaLabel ?? ""}${level.querySelector("small")?.textContent ?? ""}`.replace(/\s/g, " ")));
    await keys(page, "Escape");
    return all;
}

/** The page as a pupil has changed it. */
function changed(from, to) {
    const file = join(process.argv[3], "changed.html");
    const source = readFileSync(process.argv[2], "utf8");
    assert.notEqual(source.replace(from, to), source);
    writeFileSync(file, source.replace(from, to));
    return file;
}

async function playsForStars(open) {
    const page = await open();
    await keys(page, "Space");
    await page.clock.runFor(5000);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.equal(await words(page, "#card"), "The snake moves only when you steer. Backspace takes a move back.");
    assert.deepEqual([await head(page), await words(page, "#counts")], [[5, 6], "Apples 0/2 · Total 0 Moves 0 · Par 8"]);
    assert.match(await words(page, "#news"), /^The snake moves only when you steer\..*Par 8\..*food is at column 9, row 6\.$/);

    await steer(page, "UUUUU");
    assert.equal(await words(page, "#card"), "Hit a wall! Backspace takes a move back. Try again");
    await keys(page, "Backspace");
    assert.match(await words(page, "#news"), /^The snake is at column 5, row 2\. It heads up\..*Moves 4/);
    await choose(page, "#restart");
    await steer(page, FOUR_OVER);
    await keys(page, "Backspace", "ArrowUp");
    assert.deepEqual([await card(page), await stars(page), await words(page, "#small")], ["Solved!", "*oo", "Moves 12 · Par 8"]);
    await keys(page, "Space");
    await steer(page, TWO_OVER);
    assert.deepEqual([await stars(page), await words(page, "#best")], ["**o", "New best! Moves 10"]);
    assert.match(await words(page, "#news"), /^Solved! Stars: 2 of 3\..*Moves 10 · Par 8\. New best/);
    await keys(page, "Space");
    await steer(page, FOUR_OVER);
    assert.deepEqual([await stars(page), await words(page, "#best")], ["*oo", "Your fewest moves: 10"]);
    await keys(page, "Enter");
    assert.deepEqual([await card(page), await words(page, "#counts")], ["Level 2!", "Apples 0 · Total 2"]);

    await pick(page, 4);
    await page.clock.runFor(500);
    assert.deepEqual([await card(page), await words(page, "#next")], ["Solved!", "Finish"]);
    await keys(page, "Enter");
    await page.reload();
    assert.equal(await card(page), "You won!");
    assert.deepEqual(await remarks(page), ["Stars: 2 of 3. Your fewest moves: 10", "", "", "Stars: 3 of 3. Your fewest moves: 2"]);
    await pick(page, 1);
    await steer(page, AT_PAR);
    assert.equal(await stars(page), "***");
    console.log(await page.evaluate(() => Array.from({length: 13 * 16}, (_, index) =>
        starsFor({par: Math.floor(index / 16) || undefined}, index % 16 + 1).earned).join("")));
}

async function aSolvedPuzzleStaysSolvedAndTheNextTakesMovesAtOnce(open) {
    const page = await open();
    await steer(page, AT_PAR);
    await page.reload();
    assert.deepEqual([await words(page, "#place"), await words(page, "#counts")], ["Level 2", "Apples 0 · Total 2"]);
    await choose(page, "#picker", "#answers button:nth-child(1)");
    await steer(page, "U");
    assert.deepEqual(await head(page), [5, 5]);
}

async function aSwipeOrATapIsOneMove(open) {
    const page = await open();
    await page.tap("#go");
    await page.clock.runFor(500);
    const [x, y] = await centreOf(page, 2, 9);
    const touch = await fingersOn(page);
    await touch("touchStart", {x, y});
    for (const far of [40, 80, 120]) await touch("touchMove", {x: x + far, y});
    await touch("touchEnd");
    assert.deepEqual(await head(page), [6, 6]);
    await page.tap("#steer-U");
    await page.tap("#steer-U");
    await page.tap("#steer-back");
    assert.deepEqual([await head(page), await words(page, "#small")], [[6, 5], "The snake moves only when you steer. You can take a move back."]);
    await steer(page, "RDRRRRR");
    await page.tap("#steer-R");
    assert.equal(await card(page), "Solved!");
    await page.clock.runFor(500);
    await page.tap("#next");
    assert.equal(await card(page), "Level 2!");
}
aSwipeOrATapIsOneMove.options = {hasTouch: true, viewport: {width: 360, height: 640}};

async function otherLevelsHaveBestsToo(open) {
    const page = await open();
    await pick(page, 2);
    await steer(page, "R<");
    assert.equal(await words(page, "#best"), "Your best score: 1");
    await pick(page, 3);
    assert.ok(await page.isVisible("#pause") && await page.isHidden("#steer-back"));
    await steer(page, "R");
    await page.clock.runFor(500);
    await pick(page, 3);
    await steer(page, "R");
    await page.clock.runFor(250);
    await keys(page, "Backspace");
    assert.equal(await words(page, "#card"), "Moves 1 · Your fewest moves: 2");
    await page.reload();
    assert.deepEqual(await remarks(page), ["Not solved yet", "Your best score: 1", "Your fewest moves: 2", "Not solved yet"]);
}

async function aBestBelongsToItsLevelInEveryTab(open) {
    const [first, second] = [await open(), await open()];
    await steer(first, AT_PAR);
    await pick(second, 1);
    await steer(second, FOUR_OVER);
    assert.equal(await words(second, "#best"), "Your fewest moves: 8");
    assert.match((await remarks(await open(changed('"name": "', '"name": "Renamed'))))[0], /: 8$/);
    assert.equal((await remarks(await open(changed("[13, 6]", "[14, 6]"))))[0], "Not solved yet");

    const withNoPar = await open(changed('"par": 8,', ""));
    await steer(withNoPar, AT_PAR);
    assert.deepEqual([await stars(withNoPar), await words(withNoPar, "#small")], ["*", "Moves 8"]);
    assert.equal(await words(await open(changed('"par"', '"best_found"')), "#tally"), "Moves 0 · Best found 8");
}

async function badStorageDoesNoHarm(open) {
    const page = await open();
    await steer(page, AT_PAR);
    await page.evaluate(() => Object.keys(localStorage).forEach(key => localStorage.setItem(key, "moves -1")));
    const full = () => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; };
    const missing = () => Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }});
    for (const spoil of [full, missing]) {
        await page.addInitScript(spoil);
        await page.reload();
        assert.equal((await remarks(page))[0], "Not solved yet");
        await steer(page, TWO_OVER);
        assert.equal((await remarks(page))[0], "Stars: 2 of 3. Your fewest moves: 10");
    }
}

async function theNextAppleStandsOut(open) {
    const page = await open();
    /** How red the food is, and how light the disc of its number. */
    const look = column => page.$eval("#board", (board, x) => {
        const pixel = (right, down) => board.getContext("2d").getImageData((x - 1 + right) * board.width / 16, (5 + down) * board.height / 12, 1, 1).data;
        const [[red, green], [, light]] = [pixel(0.35, 0.6), pixel(0.73, 0.92)];
        return `${red > green + 100 ? "bright" : red > green ? "faint" : "none"} ${light < 80 ? "dark" : light > 245 ? "pale" : "none"}`;
    }, column);
    assert.deepEqual([await look(9), await look(13)], ["bright dark", "faint pale"]);
    await steer(page, "RRRRUUUU");
    assert.deepEqual([await look(9), await look(13), await page.evaluate(() => play.game.score)], ["none none", "bright dark", 1]);
}

async function aMistypedPuzzleIsNamed(open) {
    for (const [apple, reason] of [["[16, 6]", "Number 2 is not on grass"], ["[9, 6]", "Numbers 1 and 2 are in the same cell"], ["13, 6", "list of at most 99"]]) {
        const page = await open(changed("[13, 6]", apple));
        assert.match(await words(page, "body"), new RegExp(`^Level 1 cannot be played\\..*${reason}`));
    }
    assert.match(await words(await open(changed('"turn": "only-when-', '"turn": "only when ')), "body"), /Its "turn" must be one of/);
}
aMistypedPuzzleIsNamed.expectedTrouble = /^Level 1 cannot be played/;

runChecks([playsForStars, aSolvedPuzzleStaysSolvedAndTheNextTakesMovesAtOnce,
    aSwipeOrATapIsOneMove, otherLevelsHaveBestsToo, aBestBelongsToItsLevelInEveryTab, badStorageDoesNoHarm,
    theNextAppleStandsOut, aMistypedPuzzleIsNamed]);
