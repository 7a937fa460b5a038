// story.js SHORT.html PUZZLE.html FOR-TWO.html LONG.html: reads the story of each page.
// Every level is won in one tick to the right. The first and the last page have two levels, and the others one.
"use strict";
const assert = require("node:assert/strict");
const {card, choose, giveName, head, keys, pastOpening, runChecks, words} = require("./visit");

const [, withPuzzle, forTwo, withLongOpening] = process.argv.slice(2);
const OPENING = "</script><b>Far</b> &amp; away\n\n  ${home}";
const ENDING = "النهاية!";

const story = async page => await page.isVisible("#story") ? page.innerText("#story") : "";

async function winLevel(page, ...moreKeys) {
    await keys(page, "ArrowRight", ...moreKeys);
    await page.clock.runFor(1250);
}

async function itFramesThePack(open) {
    const page = await open();
    assert.equal(await story(page), OPENING);
    assert.ok((await page.textContent("#news")).includes(OPENING));
    await winLevel(page);
    assert.deepEqual([await story(page), await head(page)], [OPENING, [5, 6]], "an arrow does not skip it");
    await keys(page, "Enter");
    assert.deepEqual([await story(page), await card(page)], ["", "Let's play!"]);
    await winLevel(page);
    await page.reload();
    assert.deepEqual([await story(page), await card(page)], ["", "Welcome back!"]);
    await winLevel(page);
    assert.deepEqual([await story(page), await card(page)], [ENDING, "You won!"]);
    assert.ok((await page.textContent("#news")).includes(ENDING));
    assert.equal(await page.$eval("#story", box => getComputedStyle(box).direction), "rtl");
    await page.reload();
    assert.equal(await story(page), ENDING);
    await choose(page, "#go");
    assert.equal(await story(page), OPENING, "whoever plays again begins with it");
    await choose(page, "#go", "#picker", "Start again");
    await page.clock.runFor(2000);
    assert.equal(await story(page), OPENING);
}

async function aDrawingHasNone(open) {
    const page = await open(withPuzzle);
    await choose(page, "#draw");
    await giveName(page, "Ann");
    await choose(page, "#fresh", "#answers button >> nth=2", "#try");
    assert.equal(await story(page), "");
    await winLevel(page);
    assert.deepEqual([await card(page), await story(page), await page.isVisible("#next")], ["Solved!", "", false]);
    await choose(page, "#draw-on", "#back");
    assert.equal(await story(page), OPENING);
}

async function aLonePuzzleAndALevelForTwoLeadToTheEnding(open) {
    for (const [file, first, last] of [[withPuzzle, "Solved!", "You won!"], [forTwo, "Blue wins!", "The end"]]) {
        const page = await pastOpening(() => open(file));
        await winLevel(page, "KeyD");
        assert.deepEqual([await card(page), await story(page), await words(page, "#next")], [first, "", "Finish"]);
        await keys(page, "Enter");
        assert.deepEqual([await card(page), await story(page), await page.isVisible("#next")], [last, ENDING, false]);
        await keys(page, "Space");
        assert.equal(await story(page), OPENING);
    }
}

function theButtonShowsEveryLine(width, height) {
    const check = async open => {
        const page = await open(withLongOpening);
        const view = () => page.$eval("#story", box => ({top: box.scrollTop, bottom: box.scrollTop + box.clientHeight,
            end: box.scrollHeight, isWide: box.scrollWidth > box.clientWidth}));
        const [heading, button] = await Promise.all(["#big", "#go"].map(part => page.locator(part).boundingBox()));
        assert.equal(button.y >= heading.y + heading.height, width > height, "beside the board, the heading has the card's width");
        let seen = await view();
        await keys(page, "ArrowDown");
        assert.ok((await view()).top > 0);
        await keys(page, "ArrowUp");
        while (await words(page, "#go") === "Read on") {
            await page.dispatchEvent("#go", "click");
            const next = await view();
            assert.ok(next.top > seen.top && next.top < seen.bottom - 20, "it moves on, and passes over no line");
            seen = next;
        }
        assert.ok(seen.top > 0 && seen.end - seen.bottom < 6 && !seen.isWide);
        await choose(page, "#go");
        assert.equal(await card(page), "Let's play!");
    };
    return Object.assign(check, {options: {viewport: {width, height}}});
}

runChecks([itFramesThePack, aDrawingHasNone, aLonePuzzleAndALevelForTwoLeadToTheEnding,
    theButtonShowsEveryLine(360, 640), theButtonShowsEveryLine(768, 1024), theButtonShowsEveryLine(1366, 768)]);
