/* global Duel, Play, STEPS, isTouchScreen, newSeed, pace, secondStartProblem, tr */
/* exported DuelPlay */
// The screens and the clock of a pack with levels for two.

/** @type {Record<number, string>} */
const NAMES = {1: tr("Blue"), 2: tr("Orange")};
// \u00a0 is a space that keeps words on one line.
const WHOSE_KEYS = [tr("Blue: arrows."), tr("Orange: W A S D.")].map(keys => keys.replace(/ /g, "\u00a0")).join(" ");
const howToSteer = () => isTouchScreen() ? tr("Use the pad in your colour.") : WHOSE_KEYS;

/** What this snake crashed into, if it was not head-on. @param {number} player @param {string} cause */
function crashOf(player, cause) {
    const name = NAMES[player];
    switch (cause) {
    case "wall": return tr(`${name} hit a wall.`);
    case "edge": return tr(`${name} hit the edge.`);
    case "self": return tr(`${name} hit its own tail.`);
    case "other": return player === 1 ? tr("Blue ran into Orange.") : tr("Orange ran into Blue.");
    default: return "";
    }
}

/** Who won the round, and why. @param {Duel} duel */
function verdict(duel) {
    const winner = NAMES[duel.winner ?? 0];
    const reasons = [1, 2].map(player => crashOf(player, duel.players[player].cause)).filter(Boolean);
    if (duel.blue.cause === "head-on") reasons.push(tr("They crashed head-on."));
    if (winner && duel.blue.cause && duel.orange.cause) reasons.push(tr("The longer snake wins."));
    if (reasons.length === 0) {
        const reached = duel.blue.rules.goal === Math.max(...duel.scores);
        reasons.push(reached ? tr(`${winner} reached the goal first.`) : tr("The garden is full."));
    }
    return [winner ? tr(`${winner} wins!`) : tr("A draw!"), reasons.join(" ")];
}

/** On a level for two, this.game is Blue's, and a round ends on the screen "over". */
class DuelPlay extends Play {
    /** @param {Level[]} levels @param {number} index @param {number} banked */
    constructor(levels, index = 0, banked = 0) {
        super(levels, index, banked);
        this.rounds = [0, 0]; // How many Blue and Orange have won.
    }

    /** @param {Level} level */
    static problem(level) {
        return level.second_start ? secondStartProblem(level) : "";
    }

    newGame() {
        this.duel = this.level.second_start ? new Duel(this.level, newSeed()) : null;
        /** @type {number[]} The players who have not pressed a key yet. */
        this.awaited = [1, 2];
        return this.duel ? this.duel.blue : super.newGame();
    }

    gap() {
        return this.duel ? pace.slowness * this.duel.gap() : super.gap();
    }

    /** There are four more keys: Orange's U2, D2, L2 and R2. @param {string} key @param {number} now */
    press(key, now) {
        const [letter, player] = key.endsWith("2") ? [key[0], 2] : [key, 1];
        if (key === "go" && this.screen === "finished") this.rounds = [0, 0];
        if (!this.duel || !(letter in STEPS)) {
            super.press(letter, now);
        } else if (this.pausedAt === null && ["ready", "running"].includes(this.screen)) {
            // Whoever waits for the other may fidget, so only the latest key counts.
            if (this.screen === "ready") this.duel.players[player].turns = [];
            if (this.duel.turn(player, letter) || letter === this.duel.players[player].heading) {
                this.awaited = this.awaited?.filter(other => other !== player);
            }
            if (this.screen === "ready" && this.awaited?.length === 0) this.show("running", now + this.gap());
        }
    }

    waitsForGo() {
        return this.screen === "over" || super.waitsForGo();
    }

    canMoveOn() {
        if (!this.duel) return super.canMoveOn();
        return this.duel.state === "over" && this.screen !== "finished" && (!this.isLastLevel() || this.hasEnding());
    }

    /** @param {number} due @param {number} now */
    tick(due, now) {
        const {duel} = this;
        if (!duel) return super.tick(due, now);
        duel.step();
        if (duel.winner) this.rounds[duel.winner - 1] += 1;
        if (duel.state === "playing") {
            this.keepBeat(due, now);
        } else if (this.game.rules.on_crash === "restart" && (duel.blue.cause || duel.orange.cause)) {
            this.show("frozen", now + 1000);
        } else {
            this.show("over");
        }
    }

    total() {
        return this.duel ? this.banked : super.total();
    }

    status() {
        if (!this.duel) return super.status();
        const goal = this.game.rules.goal ? `/${this.game.rules.goal}` : "";
        return `${NAMES[1]} ${this.duel.scores[0]}${goal} · ${NAMES[2]} ${this.duel.scores[1]}${goal}`;
    }

    message() {
        const [big, small, button] = super.message();
        if (!this.duel || this.pausedAt !== null) return [big, small, button];
        if (this.screen === "finished") return [tr("The end"), this.roundsWon(), button];
        if (this.duel.state === "over") return [...verdict(this.duel), this.screen === "over" ? tr("Go again") : ""];
        if (this.screen === "ready") {
            const who = this.awaited?.length === 1 ? NAMES[this.awaited[0]] : "";
            const call = who ? tr(`${who}, steer to set off.`) : tr("Both of you, steer to set off.");
            return [big, `${call} ${howToSteer()}`, ""];
        }
        if (this.screen !== "title") return [big, small, button];
        return [big, this.rounds.some(Boolean) ? this.roundsWon() : howToSteer(), button];
    }

    roundsWon() {
        return tr(`Rounds won: Blue ${this.rounds[0]}, Orange ${this.rounds[1]}.`);
    }
}
