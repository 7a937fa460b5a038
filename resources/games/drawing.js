/* global Game, HEADINGS, RULES, Shelf, TURNS, USUAL_RULES, drawnLevel, packText, playCode, puzzleProblem, sameCell, snakeAt, tr */
/* exported Drawing, asDrawing, blankLevel */
// Draw your own: the level that a pupil paints, with its undo steps. A change makes a new level.

const SHORTEST_BREAK_MS = 3000;
const ONLY_WHEN_STEERED = "only-when-steered";

/** @param {string} edge The letter all round it. */
function blankLevel(edge) {
    return drawnLevel([edge.repeat(16), ...Array(10).fill(edge + ".".repeat(14) + edge), edge.repeat(16)]);
}

/** @param {string} letters @param {Level} level */
function cellsOf(letters, {rows}) {
    return rows.flatMap((row, y) => [...row].flatMap((tile, x) => letters.includes(tile) ? [[x + 1, y + 1]] : []));
}

/**
 * The start with its head here, turned clockwise from `heading` until the body has room.
 * @param {Level} level @param {Cell} head @param {string} heading @param {Cell} avoided
 */
function startAt({rows, start}, head, heading, avoided = [0, 0]) {
    return HEADINGS.map((_, turns) => ({...start, head, heading: HEADINGS[(HEADINGS.indexOf(heading) + turns) % 4]}))
        .find(tried => snakeAt(tried).every(([x, y]) => [".", ":"].includes(rows[y - 1]?.[x - 1]) && !sameCell([x, y], avoided)));
}

/**
 * A fixed first apple, a second snake and apples off the board are let go, since this page could not move them. The
 * snake moves if it must, to the nearest place. Throws if there is none.
 * @param {Level} level @returns {Level}
 */
function asDrawing(level) {
    const known = Object.entries(level.rules).filter(([name]) => name !== "both_crash" && RULES.some(({key}) => key === name));
    const rules = /** @type {Rules} */ (Object.fromEntries(known));
    if (Array.isArray(rules.first_apple)) rules.first_apple = "anywhere";
    const onBoard = level.apples?.filter(([x, y]) => level.rows[y - 1]?.[x - 1]);
    const apples = onBoard?.length ? onBoard : undefined;
    // Two snakes ignore this rule, so neither has it alone.
    if (level.second_start && !apples && rules.turn === ONLY_WHEN_STEERED) rules.turn = USUAL_RULES.turn;
    const {head, heading} = level.start;
    /** @type {(cell: Cell) => number} */
    const distance = ([x, y]) => Math.abs(x - head[0]) + Math.abs(y - head[1]);
    for (const cell of cellsOf(".:", level).sort((a, b) => distance(a) - distance(b))) {
        const start = startAt(level, cell, heading);
        if (start) return {...level, start, rules, apples, second_start: undefined};
    }
    throw new Error(tr("It has no room for the snake."));
}

class Drawing {
    /** @param {Shelf} shelf @param {string} id @param {Level} level As the shelf has it, if it is there. */
    constructor(shelf, id, level) {
        this.shelf = shelf;
        this.id = id;
        this.level = asDrawing(shelf.levelOf(id) ?? level);
        /** What the shelf had when we last looked. */
        this.kept = shelf.textOf(id);
        /** @type {Level[]} */
        this.past = [];
        /** @type {Level[]} */
        this.future = [];
        /** @type {Level[] | null} What the step that is under way has taken from the future. */
        this.lostFuture = null;
        /** @type {Cell} A third portal takes the place of the older one. */
        this.newestPortal = [0, 0];
        this.lastStepTime = -Infinity;
    }

    get apples() {
        return this.level.apples ?? [];
    }

    isOnShelf() {
        return this.shelf.textOf(this.id) !== null;
    }

    isChangedElsewhere() {
        return this.isOnShelf() && this.shelf.textOf(this.id) !== this.kept;
    }

    /** Takes in what another tab has drawn. Undo starts afresh, since it would take that work back too. */
    follow() {
        const level = this.isChangedElsewhere() ? this.shelf.levelOf(this.id) : null;
        if (!level) return;
        this.kept = this.shelf.textOf(this.id);
        this.level = asDrawing(level);
        this.past = [];
        this.future = [];
        this.lostFuture = null;
    }

    /** If another tab has drawn on it meanwhile, both drawings stay. */
    keep() {
        if (this.isChangedElsewhere()) this.id = Shelf.newId();
        this.shelf.put(this.id, this.level);
        this.kept = packText(this.level);
    }

    /** The changes from here on are one undo step. */
    beginStep() {
        this.follow();
        this.lostFuture = null;
    }

    /** As if the step had not begun. */
    cancelStep() {
        const future = this.lostFuture;
        if (!future) return;
        this.travel(this.past, []);
        this.future = future;
    }

    /** In any break another child may have sat down, so the drawing is also kept as it was before. */
    noteBreak() {
        if (Date.now() - this.lastStepTime >= SHORTEST_BREAK_MS && this.isOnShelf()) this.shelf.addVersion(this.id, this.level);
        this.lastStepTime = Date.now();
    }

    /** @param {Partial<Level>} parts */
    change(parts) {
        const level = {...this.level, ...parts};
        if (JSON.stringify(level) === JSON.stringify(this.level)) return;
        this.noteBreak();
        if (!this.lostFuture) {
            this.past.push(this.level);
            this.lostFuture = this.future;
        }
        this.level = level;
        this.future = [];
        this.keep();
    }

    /** Undo goes from the past to the future, and redo the other way. @param {Level[]} from @param {Level[]} to */
    travel(from, to) {
        this.lostFuture = null;
        const level = from.pop();
        if (!level) return;
        this.noteBreak();
        to.push(this.level);
        this.level = level;
        this.keep();
    }

    /** Says if there was room. @param {Cell} head @param {string} heading */
    placeSnake(head, heading = this.level.start.heading) {
        const start = startAt(this.level, head, heading, this.apples[0]);
        if (start) this.change({start});
        return start !== undefined;
    }

    /** Says if there was room. */
    turnSnake() {
        const {head, heading} = this.level.start;
        this.placeSnake(head, HEADINGS[(HEADINGS.indexOf(heading) + 1) % 4]);
        return this.level.start.heading !== heading;
    }

    /** @param {Cell} cell */
    isUnderSnake(cell) {
        return snakeAt(this.level.start).some(part => sameCell(part, cell));
    }

    /** The index of the apple in this cell, or -1. @param {Cell} cell */
    appleAt(cell) {
        return this.apples.findIndex(apple => sameCell(apple, cell));
    }

    /** The first apple makes the snake move only when steered, and the last takes that with it. @param {Cell[]} apples */
    setApples(apples) {
        const wasPuzzle = this.apples.length > 0;
        const before = this.level.rules.turn;
        let turn = before;
        if (apples.length > 0 && !wasPuzzle) {
            turn = ONLY_WHEN_STEERED;
        } else if (apples.length === 0 && wasPuzzle && before === ONLY_WHEN_STEERED) {
            const noted = this.shelf.noteOf(this.id, "turn") ?? "";
            turn = TURNS.includes(noted) ? noted : USUAL_RULES.turn;
        }
        this.change({apples: apples.length > 0 ? apples : undefined, rules: {...this.level.rules, turn}});
        if (apples.length > 0 && !wasPuzzle) this.shelf.putNote(this.id, "turn", before);
    }

    /** The snake stays on open ground. An apple goes, and Grass also rubs one out from under the snake. @param {Cell} cell @param {string} letter */
    paint([x, y], letter) {
        if (this.appleAt([x, y]) >= 0 && (letter === "." || !this.isUnderSnake([x, y]))) {
            this.setApples(this.apples.filter(apple => !sameCell(apple, [x, y])));
        }
        if (this.isUnderSnake([x, y]) || this.level.rows[y - 1]?.[x - 1] === undefined) return;
        this.change({rows: this.level.rows.map((row, i) => i === y - 1 ? row.slice(0, x - 1) + letter + row.slice(x) : row)});
    }

    /** Fills the gaps that a quick hand leaves. @param {Cell} from @param {Cell} to @param {string} letter */
    paintLine(from, to, letter) {
        const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
        for (let step = 1; step <= steps; step++) {
            this.paint(from.map((start, axis) => Math.round(start + (to[axis] - start) * step / steps)), letter);
        }
    }

    /** It is the partner of a portal that has none, or else an O. Says if another made way. @param {Cell} cell */
    placePortal(cell) {
        if (!this.cellsOf(".:#").some(other => sameCell(other, cell)) || this.isUnderSnake(cell)) return false;
        const letter = [..."OPQR"].find(portal => this.cellsOf(portal).length === 1) ?? "O";
        const others = this.cellsOf(letter);
        const older = others.find(portal => !sameCell(portal, this.newestPortal));
        if (others.length >= 2 && older) this.paint(older, ".");
        this.newestPortal = cell;
        this.paint(cell, letter);
        return others.length >= 2;
    }

    /** @param {string} letters */
    cellsOf(letters) {
        return cellsOf(letters, this.level);
    }

    /** Why it cannot be played yet, or nothing. */
    problem() {
        const counts = [..."OPQR"].map(portal => this.cellsOf(portal).length);
        if (counts.includes(1)) return tr("Now place the portal's partner.");
        if (counts.some(count => count > 2)) return tr("Portals come in pairs. Rub out the extra ones with Grass.");
        if (this.level.apples) return puzzleProblem(this.level);
        return this.cellsOf(".").every(cell => this.isUnderSnake(cell)) ? tr("Paint some grass for the food.") : "";
    }

    /** Whatever its rules say, it waits until the hand has come from the button to the keys. @returns {Level} */
    levelToTry() {
        return {...this.level, rules: {...this.level.rules, wait_for_key: true}};
    }

    /** The win holds for as long as the drawing plays the same. @param {Level} tried */
    noteSolved(tried) {
        if (!this.isOnShelf()) this.keep();
        this.shelf.putNote(this.id, "solved", playCode(tried));
    }

    isUnsolvedPuzzle() {
        return this.apples.length > 0 && this.shelf.noteOf(this.id, "solved") !== playCode(this.levelToTry());
    }

    /** The level before its first tick, even if it has no grass to roll an apple on. */
    stillGame() {
        const game = new Game({...this.level, rules: {...this.level.rules, first_apple: [0, 0]}}, 1);
        game.rules = this.level.rules;
        game.apple = null;
        return game;
    }
}
