// words.js GAME.html...: prints all the words that show on each page, a line for each.
"use strict";
const {pathToFileURL} = require("node:url");
const {launch} = require("./chromium");

async function main() {
    const browser = await launch();
    try {
        const page = await browser.newPage();
        for (const game of process.argv.slice(2)) {
            await page.goto(pathToFileURL(game).href);
            console.log((await page.innerText("body")).replace(/\s+/g, " "));
        }
    } finally {
        await browser.close();
    }
}

main();
