// scenery.js GAME.html FOLDER OWN.html CODE: draws in sceneries, and leaves what it hands in in the folder.
// The levels are in space, in the garden, and in the sea with a mouse. Each is won in one tick. OWN.html is the same with
// own pictures. The code's level is in the castle, which neither page carries.
/* global AUTHOR, LEVELS, TITLE, board, fingerprint, studio */
"use strict";
const assert = require("node:assert/strict");
const {readFileSync, readdirSync, writeFileSync} = require("node:fs");
const {join} = require("node:path");
const {card, choose, drawingIn, giveName, handedIn, keys, letters, paint, runChecks, words} = require("./visit");

const [game, folder, withOwnPictures, castleCode] = process.argv.slice(2);

/** The drawing's word, and the scenery that it is drawn in. */
const sceneries = page => page.evaluate(() => [studio.drawing.level.scenery, board.scenery]);

async function winLevel(page) {
    await keys(page, "ArrowRight");
    await page.clock.runFor(1250);
}

async function openText(page, text) {
    await choose(page, "#open");
    await page.fill("#text", text);
    await choose(page, "Open the code");
}

async function aNewDrawingTakesTheSceneryPlayed(open) {
    const page = await drawingIn(open);
    assert.deepEqual(await sceneries(page), ["space", "space"]);
    await choose(page, "#back");
    await winLevel(page);
    await choose(page, "#draw", "Ann");
    assert.deepEqual(await sceneries(page), [undefined, "garden"], "nobody had touched it");
    await choose(page, "#back", "#picker", "#answers button", "#draw", "Ann");
    await paint(page, 3, 3);
    await choose(page, "#back", "#picker", "#answers button >> nth=2", "#draw", "Ann");
    assert.deepEqual(await sceneries(page), ["space", "space"]);
    for (const begin of [() => choose(page, "#fresh", "Blank board"), () => choose(page, "#shelf", "Start a new drawing"),
        async () => openText(page, (await letters(page)).join("\n"))]) {
        await choose(page, "#fresh", "#answers button >> nth=3");
        assert.deepEqual(await sceneries(page), [undefined, "garden"], "a level brings its own");
        await begin();
        assert.deepEqual(await sceneries(page), ["sea", "sea"]);
    }
    await page.reload();
    await choose(page, "#draw", "Ann", "#answers .pair >> nth=1 >> button");
    await handedIn(page);
}

async function aSceneryThatIsNotCarriedKeepsItsWord(open) {
    const page = await drawingIn(open, "Ben");
    await openText(page, castleCode);
    assert.deepEqual(await sceneries(page), ["castle", "garden"]);
    await handedIn(page);
}

async function buttonsLettersAndThumbnailsFollow(open) {
    const page = await drawingIn(open);
    const colours = () => page.evaluate(() => [
        ...["#brush-wall code", "#brush-grass code", "#letters .wall"].map(part => getComputedStyle(document.querySelector(part)).backgroundColor),
        document.querySelector("#food-picture").toDataURL(),
    ]);
    const inSpace = await colours();
    await choose(page, "#fresh");
    const [, walled, space, garden, sea] = await page.$$eval("#answers canvas", all => all.map(picture => picture.toDataURL()));
    assert.deepEqual([walled === space, new Set([space, garden, sea]).size], [true, 3]);
    await choose(page, "#answers button >> nth=3");
    (await colours()).forEach((colour, index) => assert.notEqual(colour, inSpace[index]));
}

async function anotherSceneryLosesNoProgressOrBest(open) {
    const page = await open();
    await winLevel(page);
    const keyWithoutSceneries = await page.evaluate(() =>
        fingerprint(JSON.stringify([TITLE, AUTHOR, LEVELS], (key, value) => key === "scenery" ? undefined : value)));
    assert.ok(await page.evaluate(key => key in localStorage, `snake-garden-game-${keyWithoutSceneries}`));
    const changed = join(folder, "changed.html");
    writeFileSync(changed, readFileSync(game, "utf8").replace('"scenery": "space",', ""));
    const other = await open(changed);
    assert.deepEqual([await card(other), await words(other, "#place")], ["Welcome back!", "Level 2"]);
    await choose(other, "#picker");
    assert.match(await words(other, "#answers button >> nth=0"), /Your fewest moves: 1/);
}

async function onlyApplesAndMiceAreNamed(open) {
    for (const [file, wanted] of [[game, ["Score", "Apples", "Mice"]], [withOwnPictures, ["Score", "Score", "Score"]]]) {
        const page = await open(file);
        await page.evaluate(() => localStorage.clear());
        await page.reload();
        for (const counter of wanted) {
            assert.match(await words(page, "#score"), new RegExp(`^${counter} 0/1`));
            await winLevel(page);
        }
        assert.equal(await words(page, "#small"), "Total score: 3.");
        await choose(page, "#draw");
        await giveName(page, "Cleo");
        assert.doesNotMatch(await words(page, "body"), /apple/i);
    }
}

/** Of the sentences that the page can say, only those that choose by the food, or quote a key, name one. */
function noOtherSentenceNamesAFood() {
    const sources = join(__dirname, "../../../../resources/games");
    const sentences = readdirSync(sources).filter(name => name.endsWith(".js"))
        .flatMap(name => [...readFileSync(join(sources, name), "utf8").matchAll(/\btr\((["'`])(.*?)\1\)/g)])
        .map(match => match[2].replace(/\$\{.*?\}/g, "%").replace('"apples"', ""));
    assert.deepEqual(sentences.filter(sentence => /apple|mouse|mice/i.test(sentence)).sort(),
        ["Apples %", "Apples and mice eaten: %", "Apples eaten: %", "Mice %", "Mice eaten: %"]);
}

runChecks([aNewDrawingTakesTheSceneryPlayed, aSceneryThatIsNotCarriedKeepsItsWord, buttonsLettersAndThumbnailsFollow,
    anotherSceneryLosesNoProgressOrBest, onlyApplesAndMiceAreNamed, noOtherSentenceNamesAFood]);
