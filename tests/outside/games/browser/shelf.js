// shelf.js GAME.html FOLDER STORED.json SEED...: two pupils share one browser. STORED.json has what each version of the
// page has kept there.
/* global pupils, studio */
"use strict";
const assert = require("node:assert/strict");
const {readFileSync} = require("node:fs");
const {choose, drawingIn, fingerOn, fingersOn, giveName, handedIn, keys, letters, paint, runChecks, words} = require("./visit");

const [stored, ...seeds] = process.argv.slice(4);
const onShelf = page => page.evaluate(() => studio.shelf.all().map(({level}) => level));
const titles = page => page.locator(".pair bdi").allTextContents();
const ONE_WALL = "#.......#......#";

async function theSecondChildHandsInUnderTheirOwnName(open) {
    const page = await drawingIn(open, "Olivia");
    await paint(page, 9, 3);
    await page.reload();
    await choose(page, "#draw");
    await giveName(page, "Ben");
    assert.notEqual((await letters(page))[2], ONE_WALL);
    assert.equal(await handedIn(page), "Ben - level.snakepack");

    // Cleo sits down at Ben's open page, and paints on.
    await paint(page, 3, 3);
    await page.clock.runFor(100_000);
    await paint(page, 3, 4);
    const bens = await letters(page);
    await page.clock.runFor(5000);
    await paint(page, 4, 3);
    await paint(page, 5, 3);
    await choose(page, "#hand-in");
    assert.equal(await words(page, "#question"), "Is this your level, Ben?");
    await choose(page, "not my name");
    await giveName(page, "Cleo");
    await choose(page, "#close");
    assert.deepEqual(await page.locator("#answers button").allTextContents(), ["Ben", "Cleo", "Olivia"]);
    await giveName(page, " olivia");
    await choose(page, "A level with no name");
    await keys(page, "Control+z");
    assert.equal((await letters(page))[2], ONE_WALL, "Undo brings back no other drawing");

    await page.clock.runFor(4 * 60_000);
    await paint(page, 10, 3);
    assert.deepEqual([await words(page, "#question"), (await letters(page))[2]], ["Who is drawing?", ONE_WALL]);
    assert.deepEqual((await onShelf(page)).map(level => level.author), ["Cleo", "Ben", "Olivia"]);

    await choose(page, "Ben", "Delete", "Yes, delete it", "Bring back", "Earlier versions", "#answers button");
    assert.deepEqual(await letters(page), bens, "Ben's is also as he left it");
}

async function aSlowTapAnswersNothing(open) {
    const page = await drawingIn(open);
    await choose(page, "#back", "#draw");
    const onName = await fingerOn(page, "#answers button", 1);
    await choose(page, "Ann");
    await page.clock.runFor(4 * 60_000);
    const touch = await fingersOn(page);
    await touch("touchStart", onName);
    await page.clock.runFor(550);
    await touch("touchEnd");
    assert.ok(await page.isVisible("#pupil"));
}
aSlowTapAnswersNothing.options = {hasTouch: true};

async function noDrawingIsDeletedByMistake(open) {
    const page = await drawingIn(open);
    await paint(page, 9, 3);
    await choose(page, "#shelf", "Delete");
    await page.clock.runFor(600);
    await page.click("text=Yes, delete it", {force: true});
    assert.equal((await onShelf(page)).length, 1);
    await choose(page, "Yes, delete it", "Bring back");
    assert.equal((await onShelf(page))[0].rows[2], ONE_WALL);

    const other = await drawingIn(open);
    await choose(other, "A level with no name");
    await choose(page, "Delete", "Yes, delete it");
    await paint(other, 10, 3);
    await page.waitForFunction(() => studio.shelf.all().length === 1);
    await choose(page, "Bring back");
    assert.deepEqual((await onShelf(page)).map(level => level.rows[2]), [ONE_WALL, "#.......##.....#"]);
    await page.clock.runFor(4 * 60_000);
    await choose(page, "Delete");
    assert.equal(await words(page, "#question"), "Who is drawing?");
}

async function twoTabsThatDrawAtOnceKeepBoth(open) {
    const page = await drawingIn(open);
    await paint(page, 9, 3);
    const other = await drawingIn(open);
    await choose(other, "A level with no name");
    await page.mouse.move(300, 400);
    await page.mouse.down();
    await paint(other, 10, 3);
    await page.waitForFunction(() => studio.drawing.isChangedElsewhere());
    await page.mouse.move(400, 400);
    await page.mouse.up();
    const drawn = [await letters(page), await letters(other)];
    assert.notDeepEqual(drawn[0], drawn[1]);
    assert.deepEqual((await onShelf(page)).map(level => level.rows), drawn);
}

async function whatEarlierPagesKeptIsTakenOver(open) {
    await (await open()).evaluate(items => Object.assign(localStorage, items), JSON.parse(readFileSync(stored, "utf8")));
    const page = await drawingIn(open, "Ada Quill");
    assert.deepEqual((await titles(page)).sort(), ["A level with no name", "Kept by version 2", "Kept by version 3", "Replaced, with a wrong rule"]);
    assert.deepEqual((await onShelf(page)).find(level => level.name === "Kept by version 2").start, {head: [9, 9], heading: "up", length: 3});
    await choose(page, "Earlier versions");
    assert.match(await words(page, "#answers"), /^Two doors Until/);
    await choose(page, "#close", "#shelf", "Nobody has signed it");
    assert.equal((await letters(page))[1], "#O............O#");
    await paint(page, 9, 3);
    await choose(page, "#shelf", "#answers [aria-label='Delete Kept by version 2']", "Keep it");
    assert.equal((await titles(page)).length, 5, "an unsigned drawing may be another child's, so it stays");
    await choose(page, "#answers [aria-label='Delete Kept by version 2']", "Yes, delete it");
    assert.equal((await titles(await drawingIn(open, "Ada Quill"))).length, 4, "it stays deleted");
}

async function aFullBrowserIsToldOf(open) {
    const page = await drawingIn(open);
    await page.evaluate(() => { Storage.prototype.setItem = () => { throw new Error("Full"); }; });
    await paint(page, 9, 3);
    await paint(page, 3, 11);
    assert.match(await words(page, "#advice"), /forgets your drawings.*dead end/);
    await choose(page, "#fresh", "Blank board", "#shelf", "A level with no name");
    assert.equal((await letters(page))[2], ONE_WALL);
}

async function aDrawingIsNotPaintedOverWhereItsVersionHasNoRoom(open) {
    const page = await drawingIn(open);
    await paint(page, 9, 3);
    await page.evaluate(() => {
        const setItem = localStorage.setItem.bind(localStorage);
        Storage.prototype.setItem = (key, text) => {
            if (localStorage.getItem(key) === null) throw new Error("Full");
            setItem(key, text);
        };
    });
    await page.clock.runFor(40_000);
    await paint(page, 10, 3);
    assert.match(await words(page, "#advice"), /forgets your drawings/);
    assert.equal((await onShelf(await open()))[0].rows[2], ONE_WALL);
}

/**
 * The model knows each drawing by its name, and has its pupil and its walls. A tab has the drawing that is open, and the
 * steps that Undo and Redo may take.
 */
class SharedComputer {
    constructor(open, seed) {
        this.open = open;
        this.dice = seed;
        this.drawings = new Map();
        this.tabs = [];
        this.count = 0;
    }

    pick(choices) {
        this.dice = this.dice * 48271 % 2147483647;
        return choices[Math.floor(this.dice / 7) % choices.length];
    }

    /** The order of one tab's writes and another's reads is the browser's own, but no child is quicker than it. */
    async settle(tab) {
        const storage = () => JSON.stringify(Object.entries(localStorage).sort());
        const written = await tab.page.evaluate(storage);
        for (const {page} of this.tabs) {
            while (await page.evaluate(storage) !== written);
        }
    }

    /** A stroke, a name or Undo. Other tabs may no longer take anything back in that drawing. */
    change(tab, walls) {
        this.drawings.set(tab.title, {pupil: tab.pupil, walls});
        for (const other of this.tabs.filter(one => one !== tab && one.title === tab.title)) Object.assign(other, {past: [], future: []});
    }

    async nameNewDrawing(tab) {
        Object.assign(tab, {title: `Drawing ${++this.count}`, past: [], future: []});
        await tab.page.fill("#level-name", tab.title);
        this.change(tab, []);
    }

    /** At "Who is drawing?", with no drawing open or with another child's. */
    async sitDown(tab, pupil) {
        tab.pupil = pupil;
        await giveName(tab.page, pupil);
        if (await tab.page.isVisible("#choice")) await this.chooseOnShelf(tab);
        else await this.nameNewDrawing(tab);
    }

    async chooseOnShelf(tab) {
        const own = [...this.drawings].filter(([, {pupil}]) => pupil === tab.pupil).map(([title]) => title);
        assert.deepEqual((await titles(tab.page)).sort(), own.sort());
        const title = this.pick([...own, ...own, null]);
        await choose(tab.page, title ? `#answers button:has(bdi:text-is("${title}"))` : "Start a new drawing");
        if (!title) await this.nameNewDrawing(tab);
        else if (title !== tab.title) Object.assign(tab, {title, past: [], future: []});
    }

    async arrive(tab) {
        tab.title = null;
        await choose(tab.page, "#draw");
        await this.sitDown(tab, this.pick(["Ann", "Ben"]));
    }

    async newTab() {
        const tab = {page: await this.open()};
        // A tab that sleeps gets no events.
        if (this.pick([true, false])) await tab.page.addInitScript(() => addEventListener("storage", event => event.stopImmediatePropagation()));
        await tab.page.reload();
        if (this.tabs.length === 3) await this.tabs.shift().page.close();
        this.tabs.push(tab);
        await this.arrive(tab);
        return tab;
    }

    async travel(tab, from, to, button) {
        // With no step of its own left, the first Undo would take back the name that the model knows it by.
        if (from.length === 0 && button === "#undo" && await tab.page.evaluate(() => studio.drawing.past.length > 0 && !studio.drawing.isChangedElsewhere())) return;
        await tab.page.click(button, {force: true});
        if (from.length === 0) return;
        to.push(this.drawings.get(tab.title).walls);
        this.change(tab, from.pop());
    }

    async act(tab) {
        const {page} = tab;
        const {walls} = this.drawings.get(tab.title);
        // The clock runs while other tabs are used, and no child's turn is over by that.
        await page.evaluate(() => { pupils.lastSeen = Date.now(); });
        switch (this.pick(["paint", "paint", "paint", "undo", "undo", "redo", "reload", "start", "swap", "shelf", "delete", "hand in"])) {
        case "paint": {
            const cell = this.pick([3, 4, 8, 9, 10].flatMap(y => [7, 9, 11, 13].map(x => [x, y])).filter(one => !walls.includes(String(one))));
            await paint(page, ...cell);
            tab.past.push(walls);
            tab.future = [];
            return this.change(tab, [...walls, String(cell)].sort());
        }
        case "undo": return this.travel(tab, tab.past, tab.future, "#undo");
        case "redo": return this.travel(tab, tab.future, tab.past, "#redo");
        case "reload":
            await page.reload();
            return this.arrive(tab);
        case "start":
            await choose(page, "#fresh", "Walled board", "#fresh", "Walled board");
            return this.nameNewDrawing(tab);
        case "swap":
            await choose(page, "#back", "#draw");
            return this.sitDown(tab, tab.pupil === "Ann" ? "Ben" : "Ann");
        case "delete":
            if (this.tabs.some(other => other !== tab && other.title === tab.title)) return;
            await choose(page, "#shelf", `#answers [aria-label="Delete ${tab.title}"]`, "Yes, delete it");
            this.drawings.delete(tab.title);
            return this.chooseOnShelf(tab);
        case "shelf":
            await choose(page, "#shelf");
            return this.chooseOnShelf(tab);
        default: return assert.equal(await handedIn(page), `${tab.pupil} - ${tab.title}.snakepack`);
        }
    }

    async check({page}) {
        const wallsOf = rows => rows.slice(1, -1).flatMap((row, y) =>
            [...row.slice(1, -1)].flatMap((tile, x) => tile === "#" ? [String([x + 2, y + 2])] : [])).sort();
        const kept = (await onShelf(page)).map(({name, author, rows}) => [name, {pupil: author, walls: wallsOf(rows)}]);
        assert.deepEqual([kept.length, new Map(kept)], [this.drawings.size, this.drawings]);
    }
}

const nothingIsLost = seed => async open => {
    const computer = new SharedComputer(open, 1_000_003 * (Number(seed) + 1) % 2147483647);
    for (let step = 0; step < 30; step++) {
        let tab = computer.pick([...computer.tabs, ...computer.tabs, ...computer.tabs, null]);
        if (tab) await computer.act(tab);
        else tab = await computer.newTab();
        await computer.settle(tab);
        await computer.check(tab).catch(error => assert.fail(`Seed ${seed}, step ${step}: ${error.message}`));
    }
};

runChecks([theSecondChildHandsInUnderTheirOwnName, aSlowTapAnswersNothing, noDrawingIsDeletedByMistake,
    twoTabsThatDrawAtOnceKeepBoth, whatEarlierPagesKeptIsTakenOver, aFullBrowserIsToldOf,
    aDrawingIsNotPaintedOverWhereItsVersionHasNoRoom, ...seeds.map(nothingIsLost)]);
