// fitting.js GAME.html: measures a page with a long title, a long hint and an Arabic second level, on many screens.
// If its first level is for two, Up and S end the round in one tick, with three sentences on the card.
/* global play */
"use strict";
const assert = require("node:assert/strict");
const {keys, runChecks} = require("./visit");

/** What is too small to touch, off the screen, over the board, or cut with no sign of it. */
function faultsOnScreen(mayScroll) {
    const faults = [];
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const board = document.getElementById("board").getBoundingClientRect();
    for (const part of scope.querySelectorAll("button, input, h1, h2, p, #card, #sheet")) {
        const box = part.getBoundingClientRect();
        const fault = what => faults.push(`${part.id || part.textContent} ${what}`);
        if (!part.checkVisibility({visibilityProperty: true})) continue;
        if (part.matches("button, input") && Math.min(box.width, box.height) < 44) fault("is small");
        if (box.left < 0 || box.right > innerWidth || (!mayScroll && box.bottom > innerHeight)) fault("is off the screen");
        const overlaps = box.left < board.right && box.right > board.left && box.top < board.bottom && box.bottom > board.top;
        if (overlaps && scope === document.body) fault("covers the board");
        const inMiddle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (part.matches("button") && !mayScroll && !part.contains(inMiddle)) fault("is covered");
        const style = getComputedStyle(part);
        const isCut = part.scrollHeight > part.clientHeight + 5 || part.scrollWidth > part.clientWidth + 1;
        if (isCut && style.webkitLineClamp === "none" && style.overflowY !== "auto") fault("is cut");
    }
    const cardWords = document.getElementById("small");
    if (play.duel && cardWords.scrollHeight > cardWords.clientHeight + 5) faults.push("the card's words are cut");
    if (board.width < 240) faults.push("the board is cramped");
    return faults;
}

function fits(width, height, hasTouch) {
    const check = async open => {
        const page = await open();
        const verify = async mayScroll =>
            assert.deepEqual(await page.evaluate(faultsOnScreen, mayScroll), [], `${width}×${height}`);
        const isForTwo = await page.evaluate(() => Boolean(play.duel));
        const arrows = page.locator("[id^=steer-]:visible");
        assert.equal(await arrows.count(), isForTwo ? 8 : 4);
        assert.ok(await page.isHidden("#asleep"));
        const board = await page.locator("#board").boundingBox();
        await verify(false);
        await keys(page, "Space");
        await verify(false);
        await keys(page, "ArrowUp");
        assert.deepEqual(await page.locator("#board").boundingBox(), board, "the board stays where it is");
        if (isForTwo) {
            await verify(false);
            const pads = await arrows.evaluateAll(all => all.map(arrow => arrow.getBoundingClientRect().toJSON()));
            await keys(page, "KeyS");
            await page.clock.runFor(250);
            assert.match(await page.innerText("#small"), /The longer snake wins/);
            await verify(false);
            assert.deepEqual(await page.locator("#board").boundingBox(), board, "the card leaves the board where it is");
            for (const id of ["#go", "#next"]) {
                const {x, y, width: wide, height: high} = await page.locator(id).boundingBox();
                const isUnder = pad => pad.left < x + wide && pad.right > x && pad.top < y + high && pad.bottom > y;
                assert.ok(!pads.some(isUnder), `a late tap on an arrow would press ${id} at ${width}×${height}`);
            }
        }

        await page.click("#more");
        assert.match(await page.innerText("#choice"), /the last word of the title[^]*the last word of the hint/);
        await verify(false);
        await page.click("#close");
        await page.click("#picker");
        await verify(true);
        const name = page.locator("#answers bdi").nth(1);
        assert.equal(await name.evaluate(part => getComputedStyle(part).direction), "rtl");
        await name.click();
        assert.equal(await page.locator("#place-name").evaluate(part => getComputedStyle(part).direction), "rtl");
        await verify(false);
        if (isForTwo) return; // Drawing looks the same in every pack.
        await page.click("#draw");
        await verify(width < 1000);
    };
    return Object.assign(check, {options: {viewport: {width, height}, hasTouch}});
}

runChecks([fits(844, 390, true), fits(667, 331, true), fits(320, 454, true), fits(390, 700, true),
    fits(768, 1024, true), fits(1024, 690, true), fits(1024, 768, false), fits(1366, 625, false)]);
