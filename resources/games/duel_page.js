/* global STEPS, element, say, tr */
/* exported keyOfTwo, showDuel */
// What a level for two adds to the page.

/** W A S D are Orange's. @param {KeyboardEvent} event @param {string} key */
function keyOfTwo(event, key) {
    return key in STEPS && event.code.startsWith("Key") ? `${key}2` : key;
}

/** @param {DuelPlay} play */
function showDuel(play) {
    const isOver = play.duel?.state === "over" && play.screen !== "finished";
    document.body.classList.toggle("for-two", Boolean(play.duel));
    document.body.classList.toggle("round-over", isOver);
    say("rounds", isOver ? play.roundsWon() : "");
    element("pad").setAttribute("aria-label", play.duel ? tr("Blue") : tr("Steer"));
}
