// What the page's checks share: a fresh browser profile for each, offline, on a clock that stands still.
/* global play, refresh, story */
"use strict";
const assert = require("node:assert/strict");
const {join} = require("node:path");
const {pathToFileURL} = require("node:url");
const {launch} = require("./chromium");

exports.head = page => page.evaluate(() => play.game.snake[0]);
exports.card = page => page.textContent("#big");

exports.keys = async (page, ...names) => {
    for (const name of names) await page.keyboard.press(name);
};

/** Presses the arrows U, D, L and R, and Backspace for "<". */
exports.steer = (page, moves) => exports.keys(page, ...[...moves].map(move =>
    ({"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", "<": "Backspace"})[move]));

exports.centreOf = async (page, column, row) => {
    const box = await page.locator("#board").boundingBox();
    return [box.x + (column - 0.5) * box.width / 16, box.y + (row - 0.5) * box.height / 12];
};

/** Presses a button by its words or its selector, too late to be the second half of any double click. */
const choose = exports.choose = async (page, ...buttons) => {
    for (const button of buttons) {
        await (page.page?.() ?? page).clock.runFor(button === "Yes, delete it" ? 1000 : 500);
        // Nothing on the page moves, so the wait for a button to stand still is left out.
        await page.click(button.startsWith("#") ? button : `#choice button:has-text("${button}")`, {force: true});
    }
};

/** Answers "Who is drawing?" */
const giveName = exports.giveName = async (page, name) => {
    await page.fill("#pupil", name);
    await page.press("#pupil", "Enter");
};

exports.drawingIn = async (open, name = "Ann") => {
    const page = await open();
    await choose(page, "#draw");
    await giveName(page, name);
    await page.clock.runFor(500);
    return page;
};

/** Opens the page, as if its opening had been read. The focus stays where it was. */
exports.pastOpening = async open => {
    const page = await open();
    await page.evaluate(() => {
        story.isOpeningRead = true;
        refresh();
    });
    return page;
};

exports.paint = async (page, column, row, options) => {
    await page.clock.runFor(500);
    await page.mouse.click(...await exports.centreOf(page, column, row), options);
};

exports.letters = page => page.$$eval("#letters tr:not(:first-child)", rows =>
    rows.map(row => [...row.querySelectorAll("td")].map(box => box.textContent).join("")));

/** Without the marks that set a name apart. */
exports.words = async (page, selector) => (await page.innerText(selector)).replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " ");

/** Presses a button, and puts its download into the folder that the script was given. Gives the file's name. */
const saved = exports.saved = async (page, button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), choose(page, button)]);
    await download.saveAs(join(process.argv[3], download.suggestedFilename()));
    return download.suggestedFilename();
};

/** Hands in a file, and says that the same child goes on. Gives the file's name. */
exports.handedIn = async page => {
    await choose(page, "#hand-in", "Yes, hand it in");
    const file = await saved(page, "Download a file");
    const name = await page.textContent("#author");
    await choose(page, "#close");
    await giveName(page, name);
    return file;
};

exports.openFile = async (page, file) => {
    if (await page.isHidden("#veil")) await choose(page, "#open");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, "Choose a file")]);
    await chooser.setFiles(file);
};

/** Gives a function that puts fingers on the screen, moves or lifts them. Each has an x, a y and an id. */
exports.fingersOn = async page => {
    const screen = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", {type, touchPoints});
};

exports.fingerOn = async (page, button, id) => {
    const {x, y} = await page.locator(button).boundingBox();
    return {x: x + 20, y: y + 20, id};
};

/**
 * Gives each check a function that opens a tab, on the script's page or another. A check's `options` are those of its browser
 * profile, and its `expectedTrouble` matches the errors that the page may throw.
 */
exports.runChecks = async checks => {
    const browser = await launch();
    try {
        for (const check of checks) {
            const context = await browser.newContext({offline: true, ...check.options});
            const trouble = [];
            context.setDefaultTimeout(20_000);
            context.on("weberror", error => trouble.push(error.error().message));
            context.on("request", request => {
                if (!/^(data:|blob:|file:.*\.html$)/.test(request.url())) trouble.push(request.url());
            });
            if (check.options?.javaScriptEnabled !== false) {
                await context.clock.install({time: 0});
                await context.clock.pauseAt(3600_000);
            }
            await check(async (file = process.argv[2]) => {
                const page = await context.newPage();
                await page.goto(pathToFileURL(file).href);
                return page;
            });
            assert.deepEqual(trouble.filter(message => !check.expectedTrouble?.test(message)), [], check.name);
            await context.close();
        }
    } finally {
        await browser.close();
    }
};
