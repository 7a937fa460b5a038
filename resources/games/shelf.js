/* global canKeep, checkedRows, drawnLevel, fingerprint, forgetText, keepText, keptKeys, levelCode, levelsInText,
   packText, recallText */
/* exported Shelf */
// The drawings of everyone who uses this browser. Each has a key of its own, so no tab can write over another's.

const SHELF_PREFIX = "snake-garden-shelf-";
/** Earlier pages kept one drawing, the one before it, or only letters. They may still do so. */
const EARLIER_KEYS = ["snake-garden-level", "snake-garden-level-replaced", "snake-garden-drawing"];
const VERSIONS_PREFIX = "snake-garden-versions-";
/** What is known of a drawing, but is no part of its level. */
const NOTE_PREFIXES = {solved: "snake-garden-solved-", turn: "snake-garden-turn-"};
const TAKEN_PREFIX = "snake-garden-taken-";

/** An earlier page kept any rules that a file had. The drawing matters more than those. @param {string} text */
function levelOfEarlierPage(text) {
    try {
        return levelsInText(text).levels[0];
    } catch {
        const {rows, name, author, start} = JSON.parse(text).levels[0];
        /** @type {(words: string) => string} */
        const cut = words => [...words].slice(0, 200).join("");
        const {head: [x, y], heading, length} = start;
        return {...drawnLevel(checkedRows(rows)), name: cut(name), author: cut(author), start: {head: [x, y], heading, length}};
    }
}

class Shelf {
    constructor() {
        /** @type {Map<string, string>} By key, what the browser would not keep. It lasts until the page is closed. */
        this.unkept = new Map();
    }

    /** They sort by age. */
    static newId() {
        return `${String(Date.now()).padStart(15, "0")}-${Math.random().toString(36).slice(2)}`;
    }

    /** When it was begun, or 0 for an earlier page's. @param {string} id */
    static timeOf(id) {
        return Number(id.split("-")[0]);
    }

    isForgetful() {
        return this.unkept.size > 0 || !canKeep();
    }

    /** @param {string} key */
    recall(key) {
        return this.unkept.get(key) ?? recallText(key);
    }

    /** @param {string} key @param {string} text */
    keep(key, text) {
        if (keepText(key, text)) this.unkept.delete(key);
        else this.unkept.set(key, text);
    }

    /** @param {string} id */
    textOf(id) {
        return this.recall(SHELF_PREFIX + id);
    }

    /** Null if it is gone, or is a later page's. @param {string} id */
    levelOf(id) {
        try {
            return levelsInText(this.textOf(id) ?? "").levels[0];
        } catch {
            return null;
        }
    }

    /** A browser that had no room for the version before must go on holding that one. @param {string} id @param {Level} level */
    put(id, level) {
        if (this.unkept.has(VERSIONS_PREFIX + id)) this.unkept.set(SHELF_PREFIX + id, packText(level));
        else this.keep(SHELF_PREFIX + id, packText(level));
    }

    /** @param {string} id @param {keyof typeof NOTE_PREFIXES} topic */
    noteOf(id, topic) {
        return this.recall(NOTE_PREFIXES[topic] + id);
    }

    /** @param {string} id @param {keyof typeof NOTE_PREFIXES} topic @param {string} text */
    putNote(id, topic, text) {
        this.keep(NOTE_PREFIXES[topic] + id, text);
    }

    /** Gives a function that brings it back, beside whatever another tab has drawn there since. @param {string} id */
    remove(id) {
        const removed = [VERSIONS_PREFIX, SHELF_PREFIX, ...Object.values(NOTE_PREFIXES)].map(prefix => {
            const text = this.recall(prefix + id);
            this.unkept.delete(prefix + id);
            forgetText(prefix + id);
            return {prefix, text};
        });
        return () => {
            const place = this.textOf(id) === null ? id : Shelf.newId();
            for (const {prefix, text} of removed) if (text !== null) this.keep(prefix + place, text);
        };
    }

    /** @param {string} id @returns {{time: number, code: string}[]} */
    versionsOf(id) {
        const lines = this.recall(VERSIONS_PREFIX + id)?.split("\n") ?? [];
        return lines.map(line => line.split(" ")).map(([time, code]) => ({time: Number(time), code}));
    }

    /** None is ever dropped, since any may be how another child left the drawing. @param {string} id @param {Level} level */
    addVersion(id, level) {
        const newest = {time: Date.now(), code: levelCode(level)};
        const versions = [newest, ...this.versionsOf(id).filter(({code}) => code !== newest.code)];
        this.keep(VERSIONS_PREFIX + id, versions.map(({time, code}) => `${time} ${code}`).join("\n"));
    }

    /** The newest first. @returns {{id: string, level: Level}[]} */
    all() {
        this.takeOverEarlier();
        const keys = [...new Set([...keptKeys(), ...this.unkept.keys()])].filter(key => key.startsWith(SHELF_PREFIX));
        return keys.map(key => key.slice(SHELF_PREFIX.length)).sort().reverse().flatMap(id => {
            const level = this.levelOf(id);
            return level ? [{id, level}] : [];
        });
    }

    /** Each is taken once, so that a deleted one stays deleted. It is also left where the earlier page looks. */
    takeOverEarlier() {
        for (const text of EARLIER_KEYS.map(recallText)) {
            const id = `0-${fingerprint(text ?? "")}`;
            if (text === null || recallText(TAKEN_PREFIX + id) !== null) continue;
            try {
                if (this.textOf(id) === null) this.put(id, levelOfEarlierPage(text));
                if (!this.unkept.has(SHELF_PREFIX + id)) keepText(TAKEN_PREFIX + id, "");
            } catch {
                // It is no drawing.
            }
        }
    }
}
