/* global tr */
/* exported Game */
// The rules. Nothing here draws.

/** @typedef {number[]} Cell [column, row], counted from 1 at the top left. */
/**
 * @typedef {{goal: number, edges: string, first_apple: string | Cell, food: string, gap_ms: number,
 *     speedup_ms: number, min_gap_ms: number, turn: string, wait_for_key: boolean, on_crash: string,
 *     both_crash?: string}} Rules
 * @typedef {{head: Cell, heading: string, length: number}} Start
 * @typedef {{name: string, author?: string, hint: string, scenery?: string, rows: string[], rules: Rules,
 *     start: Start, second_start?: Start, apples?: Cell[], par?: number, best_found?: number}} Level
 */

/** @type {Record<string, number[]>} */
const STEPS = {R: [1, 0], D: [0, 1], L: [-1, 0], U: [0, -1]};
/** @type {Record<string, string>} */
const OPPOSITE = {R: "L", D: "U", L: "R", U: "D"};

/** @type {(a: Cell, b: Cell) => boolean} */
const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** A snake starts in a straight line behind its head. @param {Start} start */
function startCells({head: [x, y], heading, length}) {
    const [dx, dy] = STEPS[heading[0].toUpperCase()];
    return Array.from({length}, (_, i) => [x - dx * i, y - dy * i]);
}

/** One try at one level. */
class Game {
    /** @param {Level} level @param {number} seed */
    constructor(level, seed) {
        if (level.second_start) throw new Error('A Game has one snake, but this level has a "second_start".');
        this.rows = level.rows;
        this.rules = level.rules;
        /** A puzzle's apples, which are eaten in this order. */
        this.apples = level.apples ?? [];
        this.isPuzzle = this.apples.length > 0;
        this.goal = this.apples.length || this.rules.goal;
        this.width = this.rows[0].length;
        this.height = this.rows.length;
        this.cells = this.rows.flatMap((row, y) => [...row].map((_, x) => [x + 1, y + 1]));
        this.heading = level.start.heading[0].toUpperCase();
        /** Head first. */
        this.snake = startCells(level.start);
        /** The heading in which the snake came into each of its cells. */
        this.headings = this.snake.map(() => this.heading);
        /** @type {string[]} */
        this.turns = [];
        this.dice = seed;
        this.moves = 0;
        /** @type {{heading: string, dice: number, score: number, apple: Cell | null, tail: Cell, tailHeading: string}[]} */
        this.beforeMoves = [];
        this.score = 0;
        this.state = "playing"; // Or "won", or "crashed".
        this.cause = ""; // What it crashed into.
        /** @type {Cell | null} */
        this.apple = this.firstApple();
    }

    /**
     * Press U, D, L or R. Up to two turns wait for their ticks. Says if the turn was taken.
     * @param {string} letter
     */
    turn(letter) {
        const last = this.turns[this.turns.length - 1] ?? this.heading;
        const mayReverse = this.moves === 0 && this.snake.length === 1 && this.turns.length === 0;
        if (!(letter in STEPS) || this.turns.length === 2 || letter === last) return false;
        if (letter === OPPOSITE[last] && !mayReverse) return false;
        this.turns.push(letter);
        return true;
    }

    /** One tick: the snake moves one cell. */
    step() {
        if (this.state !== "playing") return;
        const {heading, dice, score, apple} = this;
        const last = this.snake.length - 1;
        this.beforeMoves.push({heading, dice, score, apple, tail: this.snake[last], tailHeading: this.headings[last]});
        const target = this.aim();
        if (this.obstacle(target)) return this.crash(this.obstacle(target));
        this.move(target);
        if (this.isApple(target)) this.eat();
    }

    /** Takes back the last move, even one that crashed, but not one that won. Says if it did. */
    takeBack() {
        const before = this.state === "won" ? undefined : this.beforeMoves.pop();
        if (!before) return false;
        const {tail, tailHeading, ...rest} = before;
        if (this.state === "playing") {
            this.snake.shift();
            this.headings.shift();
            if (this.score === before.score) {
                this.snake.push(tail);
                this.headings.push(tailHeading);
            }
        }
        Object.assign(this, rest, {moves: this.moves - 1, turns: [], state: "playing", cause: ""});
        return true;
    }

    /** Begins a tick: takes the oldest waiting turn, and finds the cell that the head goes to. */
    aim() {
        this.moves += 1;
        this.heading = this.turns.shift() ?? this.heading;
        return this.landing(this.snake[0], this.heading);
    }

    /** What the head would crash into there, or nothing. @param {Cell} target */
    obstacle(target) {
        if (this.tile(target) === "edge") return "edge";
        if (this.tile(target) === "#") return "wall";
        // The tail moves on, so the head may follow it. It stays where it is while the snake eats.
        const body = this.isApple(target) ? this.snake : this.snake.slice(0, -1);
        return body.some(cell => sameCell(cell, target)) ? "self" : "";
    }

    /** @param {Cell} cell */
    isApple(cell) {
        return this.apple !== null && sameCell(cell, this.apple);
    }

    /** @param {Cell} target */
    move(target) {
        this.snake.unshift(target);
        this.headings.unshift(this.heading);
        if (this.isApple(target)) return;
        this.snake.pop();
        this.headings.pop();
    }

    /** Milliseconds between ticks. Each apple makes the game faster. */
    gap() {
        const floor = Math.min(this.rules.min_gap_ms, this.rules.gap_ms);
        return Math.max(floor, this.rules.gap_ms - this.rules.speedup_ms * this.score);
    }

    /** @param {Cell} cell */
    tile([x, y]) {
        return this.rows[y - 1]?.[x - 1] ?? "edge";
    }

    /** Where one move from this cell ends, after any portals. @param {Cell} cell @param {string} heading */
    landing(cell, heading) {
        let target = this.ahead(cell, heading);
        while ("OPQR".includes(this.tile(target))) target = this.ahead(this.partner(target), heading);
        return target;
    }

    /** @param {Cell} cell @param {string} heading */
    ahead(cell, heading = this.heading) {
        const [dx, dy] = STEPS[heading];
        const [x, y] = [cell[0] + dx, cell[1] + dy];
        if (this.rules.edges === "wall") return [x, y];
        return [(x - 1 + this.width) % this.width + 1, (y - 1 + this.height) % this.height + 1];
    }

    /** @param {Cell} portal */
    partner(portal) {
        const other = this.cells.find(cell => !sameCell(cell, portal) && this.tile(cell) === this.tile(portal));
        if (!other) throw new Error(tr(`The portal at ${portal} needs a partner with the same letter.`));
        return other;
    }

    /** @param {string} cause */
    crash(cause) {
        this.state = "crashed";
        this.cause = cause;
    }

    /** Scores, and lands a new apple. Apples keep clear of this snake, and of any others. @param {Cell[][]} others */
    eat(...others) {
        this.score += 1;
        const free = this.freeGrass(...others);
        if (this.score === this.goal || (free.length === 0 && !this.isPuzzle)) this.state = "won";
        if (this.state === "won") this.apple = null;
        else this.apple = this.isPuzzle ? [...this.apples[this.score]] : this.roll(free);
    }

    /** @param {Cell[][]} others */
    freeGrass(...others) {
        const taken = new Set([this.snake, ...others].flat().map(String));
        return this.cells.filter(cell => this.tile(cell) === "." && !taken.has(String(cell)));
    }

    /** @param {Cell[][]} others */
    firstApple(...others) {
        const rule = this.apples[0] ?? this.rules.first_apple;
        if (typeof rule !== "string") return [...rule];
        const free = this.freeGrass(...others);
        const offLine = free.filter(([x, y]) => [this.snake, ...others].every(([head]) => x !== head[0] && y !== head[1]));
        return this.roll(rule === "off-line" && offLine.length > 0 ? offLine : free);
    }

    /**
     * Picks cells until one is allowed. The same seed always picks the same cells.
     * @param {Cell[]} allowed
     */
    roll(allowed) {
        while (allowed.length > 0) {
            this.dice = this.dice * 48271 % 2147483647;
            const cell = this.cells[this.dice % this.cells.length];
            if (allowed.includes(cell)) return [...cell];
        }
        throw new Error(tr("The level needs some free grass for the food."));
    }
}
