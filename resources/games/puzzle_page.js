/* global element, roomForBoard, say, tr */
/* exported bestRemark, describeStars, showBest, showPuzzle, tally */
// What puzzles, steered levels and bests add to the page.

const MOST_STARS = 3;

/** A number stays on the line of the word before it. @param {string} words */
const unbroken = words => words.replace(/ (?=\d)/g, "\u00a0");

/** The moves of the shortest win that is known, or 0. @param {Level} level */
function parOf({par, best_found}) {
    const moves = par ?? best_found ?? 0;
    return Number.isInteger(moves) && moves > 0 ? moves : 0;
}

/** With no par to measure it by, a win earns the only star there is. @param {Level} level @param {number} moves */
function starsFor(level, moves) {
    const par = parOf(level);
    const earned = 1 + Number(moves <= par + Math.floor(par / 4)) + Number(moves <= par);
    return {earned, possible: par > 0 ? MOST_STARS : 1};
}

/** @param {Level} level @param {number} moves */
function describeStars(level, moves) {
    const {earned, possible} = starsFor(level, moves);
    return tr(`Stars: ${earned} of ${possible}.`);
}

/** Those that are not earned are hollow. @param {Level} level @param {number} moves */
function starRow(level, moves) {
    const {earned, possible} = starsFor(level, moves);
    const row = Object.assign(document.createElement("span"), {className: "stars"});
    row.setAttribute("role", "img");
    row.setAttribute("aria-label", describeStars(level, moves));
    for (let star = 0; star < possible; star++) {
        row.append(/** @type {HTMLTemplateElement} */ (element("star")).content.cloneNode(true));
        row.lastElementChild?.classList.toggle("earned", star < earned);
    }
    return row;
}

/** A puzzle's moves and its par. @param {Play} play */
function tally({level, game}) {
    if (!game.isPuzzle) return "";
    const par = level.par ? tr(`Par ${parOf(level)}`) : tr(`Best found ${parOf(level)}`);
    return unbroken([tr(`Moves ${game.moves}`), ...parOf(level) > 0 ? [par] : []].join(" · "));
}

/** @param {Best} best */
function describeBest({kind, count}) {
    return unbroken(kind === "moves" ? tr(`Your fewest moves: ${count}`) : tr(`Your best score: ${count}`));
}

/** The level's best with its stars, or for a puzzle that it is still to be solved. @param {Level} level @param {Bests} bests */
function bestRemark(level, bests) {
    const best = bests.of(level);
    if (!level.apples?.length) return best ? describeBest(best) : "";
    if (best?.kind !== "moves") return tr("Not solved yet");
    const remark = document.createDocumentFragment();
    remark.append(starRow(level, best.count), " ", describeBest(best));
    return remark;
}

/** What the card says of the level's best. @param {Play} play @param {Bests} bests */
function bestOnCard({level, game, screen}, bests) {
    const best = bests.of(level);
    if (!best || (screen === "finished" && game.isPuzzle)) return "";
    if (bests.isNewIn(level, game)) return best.kind === "moves" ? tr(`New best! Moves ${best.count}`) : tr(`New best! Score ${best.count}`);
    // A puzzle's moves are in the header.
    if (best.kind === "moves" && !game.isPuzzle && screen === "running") return [tr(`Moves ${game.moves}`), describeBest(best)].join(" · ");
    return screen === "solved" ? describeBest(best) : bestRemark(level, bests);
}

/** Call this once the card has its other words. @param {Play} play @param {Bests | null} bests */
function showBest(play, bests) {
    const words = bests ? bestOnCard(play, bests) : "";
    element("best").replaceChildren();
    if (!words) return;
    const {height} = roomForBoard();
    // Whoever has a best knows how to steer.
    if (play.screen === "title") say("small", "");
    element("best").append(words);
    // It gives way where it would move the board. The list of levels still has it.
    if (roomForBoard().height !== height) element("best").replaceChildren();
}

/** @param {Play} play @param {boolean} isOwn The pupil is trying their drawing. */
function showPuzzle(play, isOwn) {
    const isSolved = play.screen === "solved";
    document.body.classList.toggle("steered", play.isSteered());
    document.body.classList.toggle("solved", isSolved);
    say("tally", tally(play));
    if (isSolved) say("small", tally(play));
    element("stars").replaceChildren(...isSolved ? [starRow(play.level, play.game.moves)] : []);
    element("hand-in-solved").hidden = !(isSolved && isOwn);
    // The way on is the one to stand out.
    const hasWayOn = isSolved && (isOwn || play.canMoveOn());
    element("go").classList.toggle("main", !hasWayOn);
    for (const id of ["next", "hand-in-solved"]) element(id).classList.toggle("main", hasWayOn);
    for (const id of ["steer-back", "restart"]) element(id).setAttribute("aria-disabled", String(!play.canTakeBack()));
}
