// What the page's checks share: a fresh browser profile for each, offline, on a clock that stands still.
/* global play */
"use strict";
const assert = require("node:assert/strict");
const {join} = require("node:path");
const {pathToFileURL} = require("node:url");
const {launch} = require("./chromium");

const address = pathToFileURL(process.argv[2]).href;

exports.head = page => page.evaluate(() => play.game.snake[0]);
exports.card = page => page.textContent("#big");

exports.keys = async (page, ...names) => {
    for (const name of names) await page.keyboard.press(name);
};

exports.centreOf = async (page, column, row) => {
    const box = await page.locator("#board").boundingBox();
    return [box.x + (column - 0.5) * box.width / 16, box.y + (row - 0.5) * box.height / 12];
};

/** Presses a button, and puts its download into the folder that the script was given. Gives the file's name. */
exports.saved = async (page, button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    await download.saveAs(join(process.argv[3], download.suggestedFilename()));
    return download.suggestedFilename();
};

exports.openFile = async (page, file) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
    await chooser.setFiles(file);
};

/** Gives each check a function that opens a tab. A check's `options` are those of its browser profile. */
exports.runChecks = async checks => {
    const browser = await launch();
    try {
        for (const check of checks) {
            const context = await browser.newContext({offline: true, ...check.options});
            const trouble = [];
            context.setDefaultTimeout(20_000);
            context.on("weberror", error => trouble.push(error.error().message));
            context.on("request", request => {
                if (request.url() !== address && !request.url().startsWith("data:")) trouble.push(request.url());
            });
            if (check.options?.javaScriptEnabled !== false) {
                await context.clock.install({time: 0});
                await context.clock.pauseAt(3600_000);
            }
            await check(async () => {
                const page = await context.newPage();
                await page.goto(address);
                return page;
            });
            assert.deepEqual(trouble, [], check.name);
            await context.close();
        }
    } finally {
        await browser.close();
    }
};
