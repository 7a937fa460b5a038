// sound.js ON.html OFF.html NAME=SECONDS...: listens to a page whose sound starts on, and to one whose sound starts off.
// Level 1 is a puzzle. Going right, it has a plain move, food, a portal and the last food, with a wall above that. Orange has the
// same way on level 2, which goes on into a wall. On level 3 the first food wins.
/* global speaker */
"use strict";
const assert = require("node:assert/strict");
const {card, choose, giveName, keys, runChecks, steer} = require("./visit");

const [, startsOff, ...lengths] = process.argv.slice(2);

/** Notes the length of each sound. As on an iPad, a context runs only once it has been resumed within a tap or a key. */
function listenLikeSafari() {
    window.played = [];
    window.AudioContext = class extends AudioContext {
        get state() {
            return this.isAwake ? "running" : "suspended";
        }

        async resume() {
            if (["keydown", "touchend", "click"].includes(window.event?.type)) this.isAwake = true;
        }
    };
    AudioBufferSourceNode.prototype.start = function () {
        window.played.push(this.buffer.duration);
    };
}

async function pageWith(script, open, file) {
    const page = await open(file);
    await page.addInitScript(script);
    await page.reload();
    return page;
}

/** The sounds since it was last asked. */
async function heard(page) {
    const played = await page.evaluate(async () => {
        await Promise.all(speaker.buffers.values());
        return window.played.splice(0);
    });
    return played.map(seconds => lengths.find(one => Math.abs(one.split("=")[1] - seconds) < 0.002).split("=")[0]).join(" ");
}

const isOn = async page => await page.getAttribute("#sound", "aria-pressed") === "true";

async function oneSnakeIsHeard(open) {
    const page = await pageWith(listenLikeSafari, open);
    for (const [move, sound] of [["R", ""], ["R", "eat"], ["R", "portal"], ["U", "crash"], ["<", ""], ["<", ""], ["<", ""],
        ["R", "eat"], ["R", "portal"], ["R", "win"], ["R", ""]]) {
        await steer(page, move);
        assert.equal(await heard(page), sound);
    }
    await page.reload();
    await keys(page, "Space");
    assert.equal(await heard(page), "");
}

async function twoSnakesAreHeard(open) {
    const page = await pageWith(listenLikeSafari, open);
    for (const [level, sounds] of [[1, ["", "eat", "portal", "", "", "crash", ""]], [2, ["", "win", ""]]]) {
        await choose(page, "#picker", `#answers button >> nth=${level}`);
        await page.clock.runFor(1000);
        await keys(page, "ArrowRight", "KeyD");
        for (const sound of sounds) {
            await page.clock.runFor(250);
            assert.equal(await heard(page), sound);
        }
    }
}

async function theButtonAndTheKeySwitchIt(open) {
    const page = await pageWith(listenLikeSafari, open, startsOff);
    await steer(page, "RR<");
    assert.deepEqual([await isOn(page), await heard(page)], [false, ""]);
    // On a Russian keyboard, and held down.
    const keyboard = await page.context().newCDPSession(page);
    for (const autoRepeat of [false, true]) await keyboard.send("Input.dispatchKeyEvent", {type: "keyDown", code: "KeyM", key: "ь", autoRepeat});
    await keys(page, "Control+m", "ArrowRight");
    assert.deepEqual([await isOn(page), await heard(page)], [true, "eat"]);
    await choose(page, "#sound");
    await steer(page, "R");
    assert.deepEqual([await isOn(page), await heard(page)], [false, ""]);
    await page.press("#sound", "m");
    await choose(page, "#draw");
    await keys(page, "m");
    assert.deepEqual([await isOn(page), await page.inputValue("#pupil")], [true, "m"]);
    await giveName(page, "Ann");
    await page.press("#level-name", "m");
    assert.deepEqual([await isOn(page), await page.inputValue("#level-name")], [true, "m"]);
    await page.reload();
    assert.equal(await isOn(page), false, "each visit starts as the teacher chose");
}

async function aTapWakesItAgain(open) {
    const page = await pageWith(listenLikeSafari, open);
    await page.tap("#steer-R");
    await page.tap("#steer-R");
    assert.equal(await heard(page), "eat");
    await page.evaluate(() => { speaker.context.isAwake = false; });
    await page.tap("#steer-back");
    await page.tap("#steer-R");
    assert.equal(await heard(page), "eat");
}
aTapWakesItAgain.options = {hasTouch: true};

async function itPlaysOnWithNothingToHearItOn(open) {
    for (const fault of [
        () => {},
        () => { delete window.AudioContext; },
        () => { window.AudioContext = function () { throw new Error("No device"); }; },
        () => { AudioContext.prototype.decodeAudioData = AudioContext.prototype.resume = () => Promise.reject(new Error("No device")); },
    ]) {
        const page = await pageWith(fault, open);
        await steer(page, "RRRR");
        assert.equal(await card(page), "Solved!");
        await page.evaluate(() => localStorage.clear());
        await page.close();
    }
}

runChecks([oneSnakeIsHeard, twoSnakesAreHeard, theButtonAndTheKeySwitchIt, aTapWakesItAgain, itPlaysOnWithNothingToHearItOn]);
