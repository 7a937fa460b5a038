// page.js GAME.html: uses an exported page with real keys, a mouse and fingers, on a clock that stands still.
// Level 1 has an apple straight ahead. Level 2 has a wall above. Both wait for a key and tick every 250 ms.
/* global play */
"use strict";
const assert = require("node:assert/strict");
const {readFileSync} = require("node:fs");
const {pathToFileURL} = require("node:url");
const {launch} = require("./chromium");

const address = pathToFileURL(process.argv[2]).href;
const head = page => page.evaluate(() => play.game.snake[0]);
const card = page => page.textContent("#big");

async function keys(page, ...names) {
    for (const name of names) await page.keyboard.press(name);
}

async function centreOf(page, column, row) {
    const box = await page.locator("#board").boundingBox();
    return [box.x + (column - 0.5) * box.width / 16, box.y + (row - 0.5) * box.height / 12];
}

async function playsWithKeys(page) {
    assert.equal(await page.title(), 'Window test </script><b>"""');
    assert.equal(await page.textContent("#hint"), "<img src=x onerror=alert(1)> =1+1 Сад 🐍");
    assert.equal(await page.locator("b, img").count(), 0);
    await page.click("#go");
    await keys(page, "ArrowRight");
    await page.clock.runFor(250);
    assert.equal(await card(page), "Level 2!");
    await keys(page, "ArrowUp");
    await page.clock.runFor(1000);
    assert.equal(await card(page), "Ready?");
    assert.match(await page.textContent("#score"), /Total 1/);

    await keys(page, "KeyS", "ArrowLeft");
    await page.clock.runFor(500);
    assert.deepEqual(await head(page), [4, 7], "two quick keys make a U-turn");

    await page.clock.runFor(150);
    await keys(page, "KeyP", "ArrowDown");
    await page.clock.runFor(5000);
    await keys(page, "KeyP");
    await page.clock.runFor(99);
    assert.deepEqual(await head(page), [4, 7], "no burst follows a pause");
    await page.clock.runFor(1);
    assert.deepEqual(await head(page), [3, 7], "the pause kept the beat");

    await page.evaluate(() => dispatchEvent(new Event("blur")));
    assert.equal(await card(page), "Paused");
    await keys(page, "Space");
    await page.clock.runFor(500);
    assert.equal(await card(page), "Hit a wall!");
    await page.selectOption("#picker", {index: 0});
    assert.equal(await card(page), "Level 1!");
}

async function drawsALevel(page) {
    await page.click("#draw");
    await page.mouse.move(...await centreOf(page, 2, 3));
    await page.mouse.down();
    await page.mouse.move(...await centreOf(page, 9, 3));
    await page.mouse.up();
    await page.mouse.click(...await centreOf(page, 5, 6));
    await page.check("[value=O]");
    await page.mouse.click(...await centreOf(page, 2, 2));
    assert.ok(await page.isDisabled("#try") && await page.isDisabled("#download"), "one portal is not a level");
    await page.mouse.click(...await centreOf(page, 7, 6));
    await page.mouse.click(...await centreOf(page, 12, 9));
    await page.fill("#pupil", "../Zoë W");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    assert.equal(download.suggestedFilename(), "Zoë-W-level.txt");
    const text = readFileSync(await download.path(), "latin1");
    assert.equal(text.length, 214);
    const rows = text.split("\r\n");
    assert.deepEqual([rows[1], rows[2], rows[5], rows[8]],
        ["#..............#", "#########......#", "#.....O........#", "#..........O...#"]);

    await page.click("#try");
    await keys(page, "ArrowRight");
    await page.clock.runFor(500);
    assert.deepEqual(await head(page), [13, 9]);
}

async function playsWithFingers(page) {
    await page.setViewportSize({width: 360, height: 640});
    await page.reload();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), "it fits a phone");
    assert.ok((await page.locator("#pad").boundingBox()).height > 100, "the arrows have room");
    await page.tap("#go");
    await page.tap("#steer-D");
    await page.clock.runFor(250);
    assert.deepEqual(await head(page), [5, 7]);
    const [x, y] = await centreOf(page, 8, 8);
    const screen = await page.context().newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", {type: "touchStart", touchPoints: [{x, y}]});
    await screen.send("Input.dispatchTouchEvent", {type: "touchMove", touchPoints: [{x: x - 60, y}]});
    await screen.send("Input.dispatchTouchEvent", {type: "touchEnd", touchPoints: []});
    await page.clock.runFor(250);
    assert.deepEqual(await head(page), [4, 7], "a swipe steers");
}

async function main() {
    const browser = await launch();
    try {
        const page = await browser.newPage({hasTouch: true, offline: true});
        const trouble = [];
        page.on("pageerror", error => trouble.push(error.message));
        page.on("request", request => {
            if (request.url() !== address && !request.url().startsWith("data:")) trouble.push(request.url());
        });
        await page.clock.install({time: 0});
        await page.clock.pauseAt(3600_000);
        await page.goto(address);
        for (const check of [playsWithKeys, drawsALevel, playsWithFingers]) await check(page);
        assert.deepEqual(trouble, []);
    } finally {
        await browser.close();
    }
}

main();
