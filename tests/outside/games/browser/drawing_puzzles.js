// drawing_puzzles.js GAME.html FOLDER: draws puzzles. It hands one in as a file, and prints its code. Level 1 is a puzzle.
/* global blankLevel, levelCode, packText, studio */
"use strict";
const assert = require("node:assert/strict");
const {centreOf, choose, drawingIn, giveName, keys, letters, paint, runChecks, saved, steer, words} = require("./visit");

/** As the letters show them, in the order of their numbers. */
const apples = page => page.$$eval("#letters [data-apple]", boxes => boxes.sort((a, b) => a.dataset.apple - b.dataset.apple)
    .map(box => `${box.dataset.apple}:${box.cellIndex},${box.parentNode.rowIndex}`).join(" "));
const file = page => page.evaluate(() => packText(studio.drawing.level));
const turn = page => page.evaluate(() => studio.drawing.level.rules.turn);

async function place(page, ...cells) {
    await choose(page, "#brush-apple");
    for (const cell of cells) await paint(page, ...cell);
}

async function comeBack(page) {
    await page.reload();
    await choose(page, "#draw");
    await giveName(page, "Ann");
    await choose(page, "#answers button");
}

/** Opens a walled garden with these parts, as a code or as a pack. */
async function openLevel(page, parts, asCode) {
    await choose(page, "#open");
    await page.fill("#text", await page.evaluate(([own, isCode]) => {
        const level = blankLevel("#");
        return (isCode ? levelCode : packText)({...level, ...own, rules: {...level.rules, ...own.rules}});
    }, [parts, asCode]));
    await choose(page, "Open the code");
}

async function applesArePlacedMovedAndRubbedOut(open) {
    const page = await drawingIn(open);
    const plain = await file(page);
    assert.ok(plain.includes('"version": 1') && !plain.includes("apples"));
    await place(page, [1, 1]);
    assert.equal(await words(page, "#advice"), "Food can lie only on grass.");
    await paint(page, 4, 6);
    assert.equal(await words(page, "#advice"), "Number 1 cannot start under the snake.");
    await place(page, [8, 3], [4, 6], [10, 3], [11, 3]);
    await page.clock.runFor(500);
    await page.mouse.dblclick(...await centreOf(page, 12, 3));
    await paint(page, 13, 3);
    assert.deepEqual([await apples(page), await turn(page)], ["1:8,3 2:4,6 3:10,3 4:11,3 5:12,3 6:13,3", "only-when-steered"]);

    await page.mouse.move(...await centreOf(page, 8, 3));
    await page.mouse.down();
    for (const row of [4, 11, 12]) await page.mouse.move(...await centreOf(page, 8, row));
    await page.mouse.up();
    assert.match(await apples(page), /^1:8,11 /, "it stops before the wall");
    await keys(page, "Control+z");
    assert.match(await apples(page), /^1:8,3 /);
    await page.mouse.move(...await centreOf(page, 8, 3));
    await page.mouse.down();
    await page.mouse.move(...await centreOf(page, 11, 3), {steps: 9});
    await page.mouse.up();
    assert.match(await apples(page), /^1:11,3 2:4,6 3:10,3 4:8,3 /, "it swaps with the one that it is dropped on");
    for (const column of [11, 8]) await paint(page, column, 3);
    assert.match(await apples(page), /^1:8,3 2:4,6 3:10,3 4:11,3 /);
    await choose(page, "#brush-snake");
    await paint(page, 8, 3);
    assert.equal(await words(page, "#advice"), "Number 1 cannot start under the snake.");

    for (const [brush, column] of [["#brush-wall", 10], ["#brush-portal", 11], ["#brush-grass", 12]]) {
        await choose(page, brush);
        await paint(page, column, 3);
    }
    assert.deepEqual([await apples(page), (await letters(page))[2]], ["1:8,3 2:4,6 3:13,3", "#........#O....#"]);
    for (const column of [8, 10, 11, 13]) await paint(page, column, 3, {button: "right"});
    assert.deepEqual([await apples(page), await words(page, "#advice")], ["1:4,6", "Number 1 is under the snake. Move one of them."]);
    await paint(page, 4, 6);
    assert.equal(await file(page), plain);
    await keys(page, "Control+z");
    assert.deepEqual([await apples(page), await turn(page)], ["1:4,6", "only-when-steered"]);
}

async function theKeysDoItAll(open) {
    const page = await drawingIn(open);
    await page.press("#brush-apple", "Enter");
    await keys(page, "ArrowUp", "Space", "ArrowUp", "Space", "ArrowDown", "Space");
    assert.equal(await words(page, "#advice"), "You have picked up number 1. Now choose its new cell.");
    await keys(page, "ArrowRight", "Space");
    assert.deepEqual([await apples(page), await words(page, "#news")], ["1:6,5 2:5,4", 'Column 6, row 5: "." with number 1']);
    await keys(page, "Delete");
    assert.equal(await apples(page), "1:5,4");
}

async function itIsSolvedBeforeItIsHandedIn(open) {
    const page = await drawingIn(open);
    const asksToSolve = async () => {
        await choose(page, "#hand-in");
        const question = await words(page, "#question");
        await keys(page, "Escape");
        return question === "Can your puzzle be solved?";
    };
    await place(page, [7, 6], [7, 5]);
    await choose(page, "#hand-in", "Hand it in anyway");
    assert.equal(await words(page, "#question"), "Is this your level, Ann?");
    await choose(page, "#close", "#hand-in", "Play it");
    await steer(page, "RR");
    await choose(page, "#draw-on");
    assert.ok(await asksToSolve(), "half a win is none");
    await choose(page, "#try");
    await steer(page, "RRU");
    await choose(page, "#hand-in-solved");
    assert.equal(await words(page, "#question"), "Is this your level, Ann?");

    await comeBack(page);
    await page.fill("#level-name", "Snack");
    assert.ok(!await asksToSolve(), "neither a reload nor a name changes play");
    await paint(page, 12, 10);
    assert.ok(await asksToSolve());
    await choose(page, "#undo", "#hand-in", "Yes, hand it in");
    await saved(page, "Download a file");
    console.log(await page.inputValue("#text"));
}

async function applesComeWithEveryStart(open) {
    const page = await drawingIn(open);
    await choose(page, "#fresh", "#answers button:nth-child(3)");
    assert.equal(await apples(page), "1:9,6 2:13,6");
    assert.ok(!(await file(page)).includes('"par"'));
    for (const column of [3, 4]) {
        await page.clock.runFor(5000);
        await place(page, [column, 3]);
    }
    await choose(page, "#shelf", "Earlier versions", "#answers button");
    assert.equal(await apples(page), "1:9,6 2:13,6 3:3,3");
    await choose(page, "#as-letters");
    assert.match(await words(page, "#explanation"), /or where the food lies/);
    await keys(page, "Escape");

    await openLevel(page, {apples: Array.from({length: 99}, (_, index) => [15 - index % 14, 2 + Math.floor(index / 14)])}, true);
    await paint(page, 9, 11);
    assert.deepEqual([(await apples(page)).split(" ").length, await words(page, "#advice")], [99, "A puzzle's numbers go up to 99."]);

    await openLevel(page, {apples: [[3, 3], [40, 3], [1, 1]]});
    assert.match(await words(page, "#advice"), /Food that was off the board is left out/);
    await choose(page, "#hand-in");
    assert.equal(await words(page, "#explanation"), "Number 2 is not on grass. Move it, or take it away.");
    await keys(page, "Escape");

    await openLevel(page, {rules: {turn: "at-once"}});
    await paint(page, 9, 9);
    await comeBack(page);
    await paint(page, 9, 9, {button: "right"});
    assert.equal(await turn(page), "at-once");
    await openLevel(page, {rules: {turn: "only-when-steered"}}, true);
    assert.match(await file(page), /"version": 3/);
}

async function onlyAnAppleOutOfReachIsHatched(open) {
    const page = await drawingIn(open);
    const hatched = () => page.locator("#letters .trap").count();
    await paint(page, 3, 11);
    assert.equal(await hatched(), 1);
    await place(page, [2, 11]);
    assert.equal(await hatched(), 0, "the last apple may lie in a dead end");
    await choose(page, "#brush-wall");
    await paint(page, 2, 10);
    assert.equal(await hatched(), 1);
    assert.match(await words(page, "#advice"), /^Your snake cannot get to number 1\./);
}

async function whatVersionFourKeptStillCounts(open) {
    const page = await open();
    const kept = require("../../../fixtures/exports/page-storage-4.json");
    await page.evaluate(items => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text)), kept);
    await page.reload();
    assert.match(await words(page, "#best"), /Your fewest moves: 8$/);
    await comeBack(page);
    assert.equal(await apples(page), "1:7,6");
    await choose(page, "#hand-in");
    assert.equal(await words(page, "#question"), "Is this your level, Ann?");
    await choose(page, "#close");
    await paint(page, 7, 6, {button: "right"});
    assert.equal(await turn(page), "at-once");
}

runChecks([whatVersionFourKeptStillCounts, applesArePlacedMovedAndRubbedOut, theKeysDoItAll, itIsSolvedBeforeItIsHandedIn,
    applesComeWithEveryStart, onlyAnAppleOutOfReachIsHatched]);
