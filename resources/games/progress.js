/* global AUTHOR, DuelPlay, LEVELS, TITLE, fingerprint, keepText, recallText */
/* exported SavedGame */
// How far the pack has been played, as the browser keeps it.

/** Another scenery does not make it another pack. */
const GAME_KEY = `snake-garden-game-${fingerprint(JSON.stringify([TITLE, AUTHOR, LEVELS.map(level => ({...level, scenery: undefined}))]))}`;
/** Earlier pages kept the level and the total, as in "2 10", for all packs with the same boards. */
const EARLIER_GAME_KEY = `snake-garden-progress-${fingerprint(JSON.stringify(LEVELS.map(({rows}) => rows)))}`;

/** The level, the total before it, the last level's score if the pack is won, and the rounds. @param {DuelPlay} play */
function progressText(play) {
    // A solved puzzle waits on its card, but is already behind the pupil.
    const isBehind = play.canMoveOn() || play.screen === "finished";
    const numbers = isBehind && !play.isLastLevel() ? [play.index + 1, play.total(), -1]
        : [play.index, play.banked, isBehind ? play.game.score : -1];
    // Begin for two
    numbers.push(...play.rounds);
    // End for two
    return numbers.join(" ");
}

/** @param {string} text */
function resumedPlay(text) {
    const numbers = text.split(" ").map(Number);
    const [index, banked, winningScore] = numbers;
    if (!(index in LEVELS && banked >= 0 && numbers.every(Number.isInteger))) return new DuelPlay(LEVELS);
    const play = new DuelPlay(LEVELS, index, banked);
    if (winningScore >= 0) {
        play.game.score = winningScore;
        play.show("finished");
    }
    // Begin for two
    play.rounds = [numbers[3] ?? 0, numbers[4] ?? 0];
    // End for two
    return play;
}

class SavedGame {
    constructor() {
        /** What the browser had when we last looked. */
        this.kept = recallText(GAME_KEY);
        this.play = resumedPlay(this.kept ?? recallText(EARLIER_GAME_KEY) ?? "");
        this.known = progressText(this.play);
    }

    /** If another tab has played on, this one goes on from there. */
    follow() {
        const kept = recallText(GAME_KEY);
        if (kept === null || kept === this.kept) return;
        this.kept = kept;
        this.play = resumedPlay(kept);
        this.known = progressText(this.play);
    }

    /** Only a change is kept, so a tab that is merely open overwrites nothing. */
    keep() {
        if (this.known === progressText(this.play)) return;
        this.known = progressText(this.play);
        if (keepText(GAME_KEY, this.known)) this.kept = this.known;
    }
}
