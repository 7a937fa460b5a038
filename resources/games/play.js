/* global ENDING, Game, LEVELS, STEPS, SEED, isTouchScreen, namedFood, tr */
/* exported Play, describeApple, describeSnake, pace */
// The screens and the clock. Times are in milliseconds.

/** @type {Record<string, string>} */
const CRASHES = {wall: tr("Hit a wall!"), edge: tr("Hit the edge!"), self: tr("Hit your own tail!")};

const newSeed = () => SEED || 1 + Math.floor(Math.random() * 2147483646);

/** How many times as long each move takes, for a child who needs the time. */
const pace = {slowness: 1};

/** @param {Game} game */
function describeSnake({snake: [[x, y]], heading}) {
    /** @type {Record<string, string>} */
    const headings = {R: tr("It heads right."), D: tr("It heads down."), L: tr("It heads left."), U: tr("It heads up.")};
    return [tr(`The snake is at column ${x}, row ${y}.`), headings[heading]].join(" ");
}

/** @param {Game} game */
function describeApple({apple}) {
    return apple ? tr(`The food is at column ${apple[0]}, row ${apple[1]}.`) : "";
}

/** A person playing a list of levels. */
class Play {
    /** @param {Level[]} levels @param {number} index @param {number} banked */
    constructor(levels, index = 0, banked = 0) {
        this.levels = levels;
        this.screen = "title"; // Or banner, ready, running, frozen, crashed, solved or finished.
        /** @type {number | null} When the next thing happens by itself. */
        this.deadline = null;
        /** @type {number | null} */
        this.pausedAt = null;
        this.banked = banked; // Apples from the levels that are won.
        this.index = index;
        this.game = this.newGame();
    }

    /** Why a level cannot be played, or nothing. @param {Level} level @returns {string} */
    static problem(level) {
        if (!level.second_start) return "";
        return tr('It has a "second_start", but this game was made for one snake. Open this file in Snake Garden, and export it again.');
    }

    get level() {
        return this.levels[this.index];
    }

    newGame() {
        return new Game(this.level, newSeed());
    }

    /** Then there is no clock: each arrow is one move. */
    isSteered() {
        return this.level.rules.turn === "only-when-steered" && !this.level.second_start;
    }

    gap() {
        return pace.slowness * this.game.gap();
    }

    /** @param {string} screen @param {number | null} until */
    show(screen, until = null) {
        this.screen = screen;
        this.deadline = until;
    }

    /** Shows "Level 2!" for a second. @param {number} index @param {number} now */
    announce(index, now) {
        this.index = index;
        this.game = this.newGame();
        this.show("banner", now + 1000);
    }

    /** Goes to any level, and keeps the total. @param {number} index @param {number} now */
    pick(index, now) {
        this.banked = this.total();
        this.pausedAt = null;
        this.announce(index, now);
    }

    /** @param {number} now */
    begin(now) {
        if (this.isSteered()) this.show("running");
        else if (this.game.rules.wait_for_key) this.show("ready");
        else this.show("running", now + this.gap());
    }

    /** The keys are U, D, L, R, "pause", "go", "next", "back" and "restart". @param {string} key @param {number} now */
    press(key, now) {
        // With no clock to get ready for, a move need not wait for the banner to go.
        if (key in STEPS && this.screen === "banner" && this.isSteered() && this.pausedAt === null) this.begin(now);
        if (key === "next" && this.canMoveOn()) {
            this.pausedAt = null;
            if (this.isLastLevel()) this.show("finished");
            else this.pick(this.index + 1, now);
        } else if (["back", "restart"].includes(key) && this.canTakeBack()) {
            if (key === "back") this.game.takeBack();
            else this.game = this.newGame();
            this.pausedAt = null;
            this.begin(now);
        } else if (this.pausedAt !== null) {
            if (key !== "pause" && key !== "go") return;
            // The pause takes none of the snake's time.
            if (this.deadline !== null) this.deadline += now - this.pausedAt;
            this.pausedAt = null;
        } else if (key === "pause") {
            this.pause(now);
        } else if (key === "go" && this.waitsForGo()) {
            if (this.screen === "finished") this.banked = this.index = 0;
            if (this.screen !== "title") this.game = this.newGame();
            this.begin(now);
        } else if (key in STEPS && ["ready", "running"].includes(this.screen)) {
            const turned = this.game.turn(key);
            if (!turned && key !== this.game.heading) return;
            if (this.screen === "ready") this.show("running", now + this.gap());
            if (this.isSteered() || (turned && this.game.rules.turn === "at-once")) this.tick(now, now);
        }
    }

    waitsForGo() {
        return ["title", "crashed", "solved", "finished"].includes(this.screen);
    }

    isLastLevel() {
        return this.index + 1 === this.levels.length;
    }

    /** The story belongs to the pack, and not to a drawing that is tried. */
    hasEnding() {
        return this.levels === LEVELS && ENDING.trim() !== "";
    }

    /** After the last puzzle comes the card for the whole pack. */
    canMoveOn() {
        return this.screen === "solved" && (this.levels.length > 1 || this.hasEnding());
    }

    canTakeBack() {
        return this.isSteered() && this.game.moves > 0 && this.game.state !== "won";
    }

    /** @param {number} now */
    pause(now) {
        if (this.pausedAt === null && !this.waitsForGo()) this.pausedAt = now;
    }

    /** The player looks elsewhere. A snake that moves only when steered needs no pause for that. @param {number} now */
    leave(now) {
        if (!this.isSteered() || this.deadline !== null) this.pause(now);
    }

    /** Call this at the deadline. @param {number} now */
    update(now) {
        if (this.pausedAt !== null || this.deadline === null || now < this.deadline) return;
        if (now - this.deadline > 1000) { // The computer was asleep.
            this.pausedAt = now;
            this.deadline = now + this.gap();
        } else if (this.screen === "running") {
            this.tick(this.deadline, now);
        } else {
            if (this.screen === "frozen") this.game = this.newGame();
            this.begin(now);
        }
    }

    /** @param {number} due @param {number} now */
    tick(due, now) {
        this.game.step();
        if (this.game.state === "playing") {
            if (!this.isSteered()) this.keepBeat(due, now);
        } else if (this.game.state === "won" && this.game.isPuzzle) {
            this.show("solved");
        } else if (this.game.state === "won" && !this.isLastLevel()) {
            this.banked += this.game.score;
            this.announce(this.index + 1, now);
        } else if (this.game.state === "won") {
            this.show("finished");
        } else if (this.game.rules.on_crash === "restart") {
            this.show("frozen", now + 1000);
        } else {
            this.show("crashed");
        }
    }

    /**
     * Counting from when the tick was due keeps the beat. If we are far behind, we do not catch up.
     * @param {number} due @param {number} now
     */
    keepBeat(due, now) {
        const gap = this.gap();
        this.deadline = due + gap >= now ? due + gap : now + gap;
    }

    total() {
        return this.banked + (this.game.state === "crashed" ? 0 : this.game.score);
    }

    status() {
        const {score, goal} = this.game;
        const count = goal ? `${score}/${goal}` : score;
        /** @type {Record<string, string>} */
        const counters = {apple: tr(`Apples ${count}`), mouse: tr(`Mice ${count}`)};
        return [counters[namedFood(this.level)] ?? tr(`Score ${count}`), tr(`Total ${this.total()}`)].join(" · ");
    }

    eaten() {
        const foods = this.levels.filter(level => !level.second_start).map(namedFood);
        const total = this.total();
        if (foods.includes("")) return tr(`Total score: ${total}.`);
        if (!foods.includes("mouse")) return tr(`Apples eaten: ${total}`);
        return foods.includes("apple") ? tr(`Apples and mice eaten: ${total}`) : tr(`Mice eaten: ${total}`);
    }

    /** Big words, small words and a button to show beside the board. */
    message() {
        if (this.pausedAt !== null) return [tr("Paused"), "", tr("Play on")];
        const crash = CRASHES[this.game.cause];
        const takeBack = isTouchScreen() ? tr("You can take a move back.") : tr("Backspace takes a move back.");
        switch (this.screen) {
        case "title": return [this.index > 0 ? tr("Welcome back!") : tr("Let's play!"),
            tr("Steer with the arrows, or swipe."), tr("Start")];
        case "banner": return [tr(`Level ${this.index + 1}!`), this.level.name, ""];
        case "ready": return [tr("Ready?"), tr("Steer to set off."), ""];
        case "frozen": return [crash, tr("Starting again…"), ""];
        case "crashed": return [crash, this.isSteered() ? takeBack : "", tr("Try again")];
        case "solved": return [tr("Solved!"), "", tr("Try again")];
        case "finished": return [tr("You won!"), this.eaten(), tr("Play again")];
        default: return ["", this.isSteered() ? [tr("The snake moves only when you steer."), takeBack].join(" ") : "", ""];
        }
    }
}
