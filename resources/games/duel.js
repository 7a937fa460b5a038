/* global Game, sameCell, startCells, tr */
/* exported Duel, secondStartProblem */
// The rules of a level for two.

/** @type {(blue: number, orange: number) => number} */
const whoHasMore = (blue, orange) => blue === orange ? 0 : blue > orange ? 1 : 2;

/** The second snake's start. Only its head must be given. @param {Level} level @returns {Start} */
function secondStart(level) {
    return {head: [], heading: "right", length: 3, ...level.second_start};
}

/** Why the second snake cannot start, or nothing. @param {Level} level */
function secondStartProblem(level) {
    if (!level.second_start?.head) return tr('A level for two needs a "second_start" with a "head".');
    for (const [x, y] of startCells(secondStart(level))) {
        if (![".", ":"].includes(level.rows[y - 1]?.[x - 1])) return tr(`The second snake has no room at column ${x}, row ${y}.`);
        if (startCells(level.start).some(cell => sameCell(cell, [x, y]))) {
            return tr(`The two snakes start on top of each other at column ${x}, row ${y}.`);
        }
        if (String(level.rules.first_apple) === String([x, y])) return tr(`The first food is under the second snake at column ${x}, row ${y}.`);
    }
    return "";
}

/** One round of a level for two. Both snakes move in the same tick, so neither is ever first. */
class Duel {
    /** @param {Level} level @param {number} seed */
    constructor(level, seed) {
        if (secondStartProblem(level)) throw new Error(secondStartProblem(level));
        // Each snake moves by the rules of a Game of its own. The two share the apple and the dice.
        const alone = {...level, second_start: undefined};
        this.blue = new Game(alone, seed);
        this.orange = new Game({...alone, start: secondStart(level)}, seed);
        /** @type {Record<number, Game>} */
        this.players = {1: this.blue, 2: this.orange};
        this.snakes = [this.blue.snake, this.orange.snake];
        this.scores = [0, 0];
        this.state = "playing"; // Or "over".
        /** @type {number | null} In the end 1 or 2, or 0 for a draw. */
        this.winner = null;
        this.blue.dice = seed; // Roll the first apple afresh, clear of both snakes.
        this.blue.apple = this.blue.firstApple(this.orange.snake);
        this.shareApple(this.blue, this.orange);
    }

    /**
     * Player 1 or 2 presses U, D, L or R. Says if the turn was taken.
     * @param {number} player @param {string} letter
     */
    turn(player, letter) {
        return this.players[player].turn(letter);
    }

    /** One tick. Both snakes aim, then both look for a crash, and only then do they move. */
    step() {
        if (this.state !== "playing") return;
        const {blue, orange} = this;
        const [blueTarget, orangeTarget] = [blue.aim(), orange.aim()];
        this.check(blue, blueTarget, orange, orangeTarget);
        this.check(orange, orangeTarget, blue, blueTarget);
        if (blue.cause && orange.cause) {
            this.end(blue.rules.both_crash === "longer-wins" ? whoHasMore(blue.snake.length, orange.snake.length) : 0);
        } else if (blue.cause || orange.cause) {
            this.end(blue.cause ? 2 : 1);
        } else {
            blue.move(blueTarget);
            orange.move(orangeTarget);
            if (blue.isApple(blueTarget)) this.feed(blue, orange);
            else if (orange.isApple(orangeTarget)) this.feed(orange, blue);
        }
    }

    /** Milliseconds between ticks. The higher score sets the speed. */
    gap() {
        return Math.min(this.blue.gap(), this.orange.gap());
    }

    /**
     * Crashes this snake if something is in its way.
     * @param {Game} own @param {Cell} target @param {Game} other @param {Cell} otherTarget
     */
    check(own, target, other, otherTarget) {
        const cause = own.obstacle(target);
        const swapping = sameCell(target, other.snake[0]) && sameCell(otherTarget, own.snake[0]);
        // The other tail moves on too, unless its snake eats.
        const otherBody = other.isApple(otherTarget) ? other.snake : other.snake.slice(0, -1);
        if (cause === "wall" || cause === "edge") own.crash(cause);
        else if (sameCell(target, otherTarget) || swapping) own.crash("head-on");
        else if (cause === "self") own.crash("self");
        else if (otherBody.some(cell => sameCell(cell, target))) own.crash("other");
    }

    /** @param {Game} eater @param {Game} other */
    feed(eater, other) {
        eater.eat(other.snake);
        this.shareApple(eater, other);
        this.scores = [this.blue.score, this.orange.score];
        if (eater.state === "won") this.end(whoHasMore(this.blue.score, this.orange.score));
    }

    /** @param {Game} roller @param {Game} other */
    shareApple(roller, other) {
        this.apple = other.apple = roller.apple;
        other.dice = roller.dice;
    }

    /** @param {number} winner */
    end(winner) {
        this.state = "over";
        this.winner = winner;
    }
}
