// page.js GAME.html: plays an exported page with real keys, a mouse and fingers.
// Level 1 has an apple straight ahead. Level 2 has a wall above. Both wait for a key and tick every 250 ms.
"use strict";
const assert = require("node:assert/strict");
const {card, centreOf, head, keys, runChecks} = require("./visit");

const standing = async page => `${await page.textContent("#place")} ${await page.textContent("#score")}`;

async function playsWithKeys(open) {
    const page = await open();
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
    await page.click("#picker");
    await page.click("#answers button");
    assert.equal(await card(page), "Level 1!");
}

async function playsWithFingers(open) {
    const page = await open();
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

    await page.tap("#steer-D");
    await page.clock.runFor(2000);
    assert.equal(await card(page), "Hit a wall!");
    await keys(page, "Space");
    assert.equal(await card(page), "Ready?", "Space works after a tap on an arrow");
}
playsWithFingers.options = {hasTouch: true, viewport: {width: 360, height: 640}};

async function theClosedPickerHoldsNoKeys(open) {
    for (const close of [page => keys(page, "Escape"), page => page.click("#close")]) {
        const page = await open();
        await page.click("#picker");
        await keys(page, "ArrowDown");
        await close(page);
        await keys(page, "Space", "ArrowDown");
        await page.clock.runFor(250);
        assert.deepEqual(await head(page), [5, 7]);
        assert.equal(await page.textContent("#place"), "Level 1");
    }
}

async function theLevelReachedIsKept(open) {
    const older = await open();
    const page = await open();
    await keys(page, "Space", "ArrowRight");
    await page.clock.runFor(1250);
    await keys(page, "ArrowDown");
    await page.clock.runFor(250);
    await page.click("#draw");
    await page.click("#try");
    await page.clock.runFor(5000);
    await page.click("#draw-on");
    await page.click("#back");
    assert.equal(await standing(page), "2. Apples 0/1 · Total 1");
    assert.deepEqual([await card(page), await head(page)], ["Paused", [5, 7]]);

    await older.setViewportSize({width: 900, height: 700});
    await keys(older, "Space");
    await page.reload();
    assert.equal(await standing(page), "2. Apples 0/1 · Total 1");
}

async function withoutScriptsItSaysWhatToDo(open) {
    const page = await open();
    assert.match(await page.innerText("body"), /^This game needs a web browser[^]*Safari/);
    assert.equal(await page.locator("button:visible").count(), 0);
}
withoutScriptsItSaysWhatToDo.options = {javaScriptEnabled: false};

runChecks([playsWithKeys, playsWithFingers, theClosedPickerHoldsNoKeys, theLevelReachedIsKept,
    withoutScriptsItSaysWhatToDo]);
