// access.js GAME.html FOR-TWO.html: has axe-core look at every screen, and tries what axe-core cannot.
/* global axe */
"use strict";
const assert = require("node:assert/strict");
const {source} = require("axe-core");
const {nextScreen} = require("./screens");
const {drawingIn, keys, pastOpening, runChecks, words} = require("./visit");

const focused = page => page.evaluate(() => document.activeElement.id);

/** With all of its rules but those that are experimental or of level AAA. */
function axeFindsNothing(options, files) {
    const check = async open => {
        for (const file of files) {
            const page = await open(file);
            // It needs timers, but the game must stand still.
            await page.evaluate(() => {
                window.setTimeout = (work, delay) => delay > 100 ? 0 : Promise.resolve().then(work) && 0;
            });
            await page.evaluate(source);
            for (let screen; (screen = await page.evaluate(nextScreen));) {
                const {violations, passes} = await page.evaluate(() => axe.run({resultTypes: ["violations"]}));
                assert.deepEqual(violations.map(({id, nodes}) => `${id}: ${nodes[0].target} ${nodes[0].failureSummary}`), [], screen);
                assert.ok(passes.some(rule => rule.id === "button-name"), screen);
                assert.equal(await page.evaluate(() => document.getAnimations().length), 0, `${screen} has no motion but the snake's`);
            }
        }
    };
    return Object.assign(check, {options});
}

async function itSaysWhatHappens(open) {
    const page = await pastOpening(open);
    assert.match(await words(page, "#news"), /^Let's play!.*The snake is at column 5, row 6\. It heads right\. The food is at column \d+, row \d+\.$/);
    await keys(page, "ArrowUp");
    await page.clock.runFor(1250);
    assert.match(await words(page, "#news"), /^Hit a wall!/);
    const studio = await drawingIn(open);
    await keys(studio, "ArrowLeft");
    assert.equal(await words(studio, "#news"), 'Column 4, row 6: "." is grass Your snake is here.');
    await keys(studio, "ArrowUp", "Space");
    assert.equal(await words(studio, "#news"), 'Column 4, row 5: "#" is a wall');
    await keys(studio, "t");
    assert.match(await words(studio, "#news"), /It heads down\.$/);
}

async function theKeysReachEverything(open) {
    const page = await pastOpening(open);
    await keys(page, "Tab", "Enter");
    for (let presses = 0; presses < 12; presses++) {
        await keys(page, presses < 6 ? "Tab" : "Shift+Tab");
        assert.ok(await page.evaluate(() => document.activeElement.closest("#choice") !== null));
    }
    await keys(page, "Escape");
    assert.equal(await focused(page), "picker");
    await keys(page, "KeyW");
    assert.equal(await page.textContent("#big"), "Let's play!", "letters steer only on the board");
    await keys(page, "Tab", "Tab", "Tab", "Tab");
    assert.equal(await focused(page), "board");
    assert.equal(await page.$eval("#board", board => getComputedStyle(board).outlineWidth), "3px");
}

async function theChosenBrushShowsInForcedColours(open) {
    const page = await drawingIn(open);
    const background = button => page.$eval(button, one => getComputedStyle(one).backgroundColor);
    assert.notEqual(await background("#brush-wall"), await background("#brush-grass"));
}
theChosenBrushShowsInForcedColours.options = {forcedColors: "active"};

const [forOne, forTwo] = process.argv.slice(2);
runChecks([itSaysWhatHappens, theKeysReachEverything, theChosenBrushShowsInForcedColours,
    axeFindsNothing({colorScheme: "light", reducedMotion: "reduce"}, [forOne, forTwo]),
    axeFindsNothing({colorScheme: "dark", hasTouch: true, viewport: {width: 360, height: 640}}, [forOne, forTwo])]);
