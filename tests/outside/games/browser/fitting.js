// fitting.js GAME.html...: measures every screen of each page at many sizes. The pages have a long title, a long hint, a long story
// and an Arabic second level. If the first level is for two, Up and S end the round in one tick, with three sentences on the card.
// The last two levels are puzzles with their apples straight ahead. The first of them moves only when steered.
"use strict";
const assert = require("node:assert/strict");
const {basename} = require("node:path");
const {pathToFileURL} = require("node:url");
const {nextScreen} = require("./screens");
const {pastOpening, runChecks} = require("./visit");

/** What is too small to touch, off the screen, over the board, or cut with no sign of it. */
function faultsOnScreen() {
    const faults = [];
    const byId = id => document.getElementById(id);
    const scope = byId(byId("veil").hidden ? "page" : "choice");
    const board = byId("board").getBoundingClientRect();
    const isDrawing = document.body.dataset.mode === "draw";
    const overlap = (a, b) => a.left < b.right - 0.5 && a.right > b.left + 0.5 && a.top < b.bottom - 0.5 && a.bottom > b.top + 0.5;
    for (const part of scope.querySelectorAll("button, input, textarea, h1, h2, p, label, #score, #tally, #card, #sheet")) {
        const box = part.getBoundingClientRect();
        const fault = what => faults.push(`${part.id || part.textContent} ${what}`);
        if (!part.checkVisibility({visibilityProperty: true}) || part.matches(".unseen")) continue;
        const mayScroll = scope.id === "choice" ? part.closest("#contents") || (innerHeight <= 460 && !part.matches(".good, .caution"))
            : isDrawing && innerWidth < 1000 && !(part.id === "hand-in" && innerHeight >= 390 && innerWidth > innerHeight);
        if (part.matches("button, input") && Math.min(box.width, box.height) < 43.9) fault("is small");
        if (box.left < 0 || box.right > innerWidth + 0.5 || (!mayScroll && box.bottom > innerHeight + 0.5)) fault("is off the screen");
        if (scope.id === "page" && overlap(box, board)) fault("covers the board");
        const inMiddle = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (part.matches("button") && !mayScroll && !part.contains(inMiddle)) fault("is covered");
        const style = getComputedStyle(part);
        const isCut = part.scrollHeight > part.clientHeight + 3 || part.scrollWidth > part.clientWidth + 1;
        const endsInDots = style.webkitLineClamp !== "none" || style.textOverflow === "ellipsis";
        if (isCut && !endsInDots && !part.matches("input") && (style.overflowY !== "auto" || part.matches("textarea"))) fault("is cut");
    }
    if (byId("contents").scrollWidth > byId("contents").clientWidth) faults.push("the dialog scrolls sideways");
    if (document.body.scrollWidth > document.body.clientWidth) faults.push("the page scrolls sideways");
    if (board.width < 240) faults.push("the board is cramped");
    const isTelling = document.body.matches(".telling");
    const room = byId("room").getBoundingClientRect();
    if (!isDrawing && (board.top < Math.max(0, room.top) || board.bottom > Math.min(innerHeight, room.bottom))) faults.push("the board is cut");
    if (isTelling && byId("story").clientHeight < 4 * parseFloat(getComputedStyle(byId("story")).lineHeight)) faults.push("the story is cramped");

    const arrows = [...document.querySelectorAll(".pad button")].filter(arrow => arrow.checkVisibility({visibilityProperty: true}));
    if (arrows.length > 0) window.arrowBoxes = arrows.map(arrow => arrow.getBoundingClientRect());
    for (const id of window.arrowBoxes && document.body.matches(".round-over, .solved, .telling") ? ["go", "next", "hand-in-solved"] : []) {
        if (window.arrowBoxes.some(arrow => overlap(arrow, byId(id).getBoundingClientRect()))) faults.push(`a late tap on an arrow would press ${id}`);
    }
    // Neither a card nor a piece of advice may move it under a finger. Only a long story, during which nobody steers, takes room from it.
    const place = [board.x, board.y + document.body.scrollTop, board.width].join();
    const level = document.body.dataset.mode + (isDrawing ? "" : byId("place").textContent);
    window.boardPlaces ??= {};
    if (!isTelling && (window.boardPlaces[level] ??= place) !== place) faults.push("the board has moved");
    return faults;
}

const faults = [];

function fits(width, height, hasTouch) {
    const check = async open => {
        const page = await open();
        for (const file of process.argv.slice(2)) {
            await page.goto(pathToFileURL(file).href);
            // It is wider than the fonts of school devices, and leaves nothing to what else is installed.
            await page.addStyleTag({content: 'body { font-family: "DejaVu Sans"; }'});
            const seen = await page.evaluate(`(() => {
                const all = [];
                for (let screen; (screen = (${nextScreen})());) all.push([screen, (${faultsOnScreen})()]);
                return all;
            })()`);
            assert.ok(seen.length >= 10);
            for (const [screen, found] of seen) faults.push(...found.map(fault => `${basename(file)}, ${width}×${height}, ${screen}: ${fault}`));
        }
    };
    return Object.assign(check, {options: {viewport: {width, height}, hasTouch}});
}

async function longWordsCanBeReadInFull(open) {
    const page = await pastOpening(open);
    await page.click("#more");
    assert.match(await page.innerText("#choice"), /the last word of the title[^]*the last word of the hint/);
    await page.keyboard.press("Escape");
    await page.click("#picker");
    const name = page.locator("#answers bdi").nth(1);
    assert.equal(await name.evaluate(part => getComputedStyle(part).direction), "rtl");
    await name.click();
    assert.equal(await page.locator("#place-name").evaluate(part => getComputedStyle(part).direction), "rtl");
}

runChecks([longWordsCanBeReadInFull, fits(844, 390, true), fits(667, 331, true), fits(320, 454, true), fits(360, 640, true),
    fits(390, 700, true), fits(768, 1024, true), fits(1024, 690, true), fits(1024, 768, false), fits(1366, 625, false),
    () => assert.equal(faults.join("\n"), "")]);
