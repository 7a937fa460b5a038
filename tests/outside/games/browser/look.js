// look.js GAME.html: prints whether a kerb shows on the board, and the words that count the food.
/* global play */
"use strict";
const {pathToFileURL} = require("node:url");
const {launch} = require("./chromium");

function hasKerb() {
    const canvas = document.getElementById("board");
    const {data} = canvas.getContext("2d").getImageData(1, 0, 1, canvas.height);
    return data.some((red, index) => index % 4 === 0 && red > data[index + 1] + 150);
}

async function main() {
    const browser = await launch();
    try {
        const page = await browser.newPage();
        await page.goto(pathToFileURL(process.argv[2]).href);
        await page.evaluate(() => new Promise(requestAnimationFrame));
        const food = (await page.textContent("#score")).split(" ")[0];
        const edges = await page.evaluate(hasKerb) ? "kerb" : "open";
        console.log([edges, food, await page.evaluate(() => play.eaten())].join("|"));
    } finally {
        await browser.close();
    }
}

main();
