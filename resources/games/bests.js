/* global SEED, keepText, playCode, recallText */
/* exported Bests */
// The best that anyone has done at each level in this browser. Each level has a key of its own, so no tab can write over another's.

const BEST_PREFIX = "snake-garden-best-";

/** @typedef {{kind: "score" | "moves", count: number}} Best The highest score until the level is won, and then the fewest moves. */

/** @param {Best | null} best @param {Best | null} other */
function beats(best, other) {
    if (!best || !other) return best !== null;
    if (best.kind !== other.kind) return best.kind === "moves";
    return best.kind === "moves" ? best.count < other.count : best.count > other.count;
}

/** A puzzle counts only once it is solved. @param {Game} game @returns {Best | null} */
function resultOf({state, moves, score, isPuzzle}) {
    if (state === "won") return {kind: "moves", count: moves};
    return moves > 0 && score > 0 && !isPuzzle ? {kind: "score", count: score} : null;
}

/** Null if there is none, or it is damaged. @param {string} key @returns {Best | null} */
function recallBest(key) {
    const [, kind, count] = recallText(key)?.match(/^(score|moves) ([1-9]\d{0,8})$/) ?? [];
    return kind === "score" || kind === "moves" ? {kind, count: Number(count)} : null;
}

class Bests {
    constructor() {
        /** @type {Map<string, Best>} By key. They last until the page is closed, even if the browser keeps nothing. */
        this.ofThisVisit = new Map();
        /** @type {WeakMap<Level, string>} */
        this.keys = new WeakMap();
        /** @type {WeakMap<Game, Best | null>} What each game had to beat. */
        this.toBeat = new WeakMap();
    }

    /** It spells out all that decides play, so no other level shares it. @param {Level} level */
    keyOf(level) {
        const key = this.keys.get(level) ?? `${BEST_PREFIX}${level.apples?.length ? 0 : SEED}-${playCode(level)}`;
        this.keys.set(level, key);
        return key;
    }

    /** @param {Level} level */
    of(level) {
        const own = this.ofThisVisit.get(this.keyOf(level)) ?? null;
        const kept = recallBest(this.keyOf(level));
        return beats(own, kept) ? own : kept;
    }

    /** Call this whenever the game may have moved. @param {Level} level @param {Game} game */
    note(level, game) {
        const result = level.second_start ? null : resultOf(game);
        if (!result) return;
        const key = this.keyOf(level);
        const before = this.of(level);
        if (!this.toBeat.has(game)) this.toBeat.set(game, before);
        const best = before && !beats(result, before) ? before : result;
        this.ofThisVisit.set(key, best);
        if (beats(best, recallBest(key))) keepText(key, `${best.kind} ${best.count}`);
    }

    /** Whether this game has beaten an earlier best, and still holds it. @param {Level} level @param {Game} game */
    isNewIn(level, game) {
        const before = this.toBeat.get(game);
        return Boolean(before && beats(resultOf(game), before) && !beats(this.of(level), resultOf(game)));
    }
}
