/* global Bests, Board, DuelPlay, LEVELS, Pupils, STEPS, SavedGame, Speaker, Sprites, Starts, Story, Studio, TITLE, TURNS, announce,
   ask, bestRemark, describeApple, describeSnake, describeStars, element, focusBoard, isAsking, keepText, levelAnswers, listenTo,
   offerLetters, onClicks, pace, puzzleProblem, recallText, roomForBoard, say, showBest, showDuel, showPuzzle, showShelf, tally, tr */
// The page: its screens, their buttons, and the timer.

const PACE_KEY = "snake-garden-slowness";
const SPEEDS = new Map([[1, tr("Normal")], [2, tr("Slow")], [4, tr("Very slow")]]);

checkLevels();
const sprites = new Sprites(refresh);
const board = new Board(/** @type {HTMLCanvasElement} */ (element("board")), sprites);
const studio = new Studio(board, refresh);
const pupils = new Pupils(studio, () => saved.play.level, () => enter("play"));
const starts = new Starts(pupils);
/** Its game waits while the pupil draws. */
const saved = new SavedGame();
const bests = new Bests();
const story = new Story(refresh);
const speaker = new Speaker();
let play = saved.play;
let mode = "play"; // Or "draw", or "try" while the drawing is played.
let timer = 0;

/** @param {Level} level */
function turnProblem({rules}) {
    const choices = TURNS.join(", ");
    return TURNS.includes(rules.turn) ? "" : tr(`Its "turn" must be one of these: ${choices}.`);
}

/** Stops the page, with the reason on it, if a level has been changed into one that it cannot play. */
function checkLevels() {
    /** @type {(level: Level) => string} */
    const problemOf = level => turnProblem(level) || puzzleProblem(level) || DuelPlay.problem(level);
    const index = LEVELS.findIndex(problemOf);
    if (index < 0) return;
    const fault = [tr(`Level ${index + 1} cannot be played.`), problemOf(LEVELS[index])].join(" ");
    say("asleep", fault);
    throw new Error(fault);
}

/** Call this before the game is changed. */
function followOtherTabs() {
    saved.follow();
    if (mode !== "try") play = saved.play;
}

/** Does something to the game, and keeps what has been achieved. @param {() => void} act */
function playOn(act) {
    followOtherTabs();
    // A win may bring the next level at once.
    const {level, game} = play;
    const games = [game];
    // Begin for two
    if (play.duel) games.push(play.duel.orange);
    // End for two
    const soundOfMove = listenTo(games);
    act();
    speaker.play(soundOfMove());
    if (mode !== "try") bests.note(level, game);
    else if (game.isPuzzle && game.state === "won") studio.drawing.noteSolved(level);
    refresh();
}

function showGame() {
    const [big, small, button] = story.message(play);
    say("title", mode === "try" ? play.level.name || tr("Your level") : document.title);
    say("place", play.level.name ? `${play.index + 1}.` : tr(`Level ${play.index + 1}`));
    say("place-name", play.level.name);
    say("score", play.status());
    say("hint", play.level.hint);
    say("big", big);
    say("small", small);
    say("go", button);
    say("speed", pace.slowness === 1 ? tr("Speed") : SPEEDS.get(pace.slowness) ?? "");
    element("speed").classList.toggle("changed", pace.slowness !== 1);
    say("next", play.isLastLevel() ? tr("Finish") : tr("Next level"));
    element("next").hidden = !play.canMoveOn();
    element("card").classList.toggle("calm", !big);
    element("card").classList.toggle("banner", play.screen === "banner");
    element("pause").setAttribute("aria-disabled", String(play.waitsForGo()));
    showPuzzle(play, mode === "try");
    // Begin for two
    showDuel(play);
    // End for two
    story.show(play);
    showBest(play, mode === "try" || story.isAtOpening(play) ? null : bests);
    if (story.hasMoreBelow()) say("go", tr("Read on"));
    element("card").classList.toggle("quiet", !big && !small && !element("best").textContent);
    // The words are measured with all the room that they could have.
    element("more").hidden = true;
    element("more").hidden = ["title", "hint"].map(element).every(box => box.scrollHeight < box.clientHeight + 6);
    board.draw(play.level, play.game, roomForBoard());
    // Begin for two
    if (play.duel) board.drawSnake(play.duel.orange, "orange ");
    // End for two
}

function announceGame() {
    const [big, small] = story.message(play);
    if (story.textFor(play)) return announce(big, story.textFor(play), small);
    const isWaiting = play.isSteered() && !big;
    const isStill = isWaiting || play.pausedAt !== null || ["title", "ready"].includes(play.screen);
    const places = isStill || !big ? [isStill ? describeSnake(play.game) : "", describeApple(play.game)] : [];
    // By the clock, the moves change too often to be read out.
    const counts = [play.status(), big || isWaiting ? tally(play) : "", big ? element("best").textContent : ""];
    const sentences = counts.filter(Boolean).map(words => `${words}.`);
    // After a move, what has changed comes first.
    if (isWaiting && play.game.moves > 0) announce(...places, ...sentences);
    else announce(big, play.screen === "solved" ? describeStars(play.level, play.game.moves) : small, ...sentences, ...places);
}

/** Shows how things stand, and sets the one timer for the next deadline. */
function refresh() {
    clearTimeout(timer);
    document.body.dataset.mode = mode;
    saved.keep();
    followOtherTabs();
    if (mode === "draw") {
        studio.show();
        if (!pupils.isKnown && !isAsking()) pupils.askWhoIsDrawing();
        return;
    }
    showGame();
    announceGame();
    if (play.deadline === null || play.pausedAt !== null) return;
    timer = setTimeout(() => playOn(() => play.update(performance.now())), Math.ceil(play.deadline - performance.now()));
}

/** @param {string} key */
function press(key) {
    playOn(() => {
        if (story.takeKey(play, key)) return;
        if (play.screen === "title" && key[0] in STEPS) play.press("go", performance.now());
        const startsAgain = mode === "play" && play.screen === "finished" && key === "go";
        play.press(key, performance.now());
        if (startsAgain) story.startAgain(play);
    });
}

/** @param {string} newMode */
function enter(newMode) {
    saved.play.leave(performance.now());
    // Anyone may have been playing the pack.
    if (mode === "play") pupils.isKnown = false;
    if (mode === "play") pupils.renewBlank();
    mode = newMode;
    play = mode === "try" ? new DuelPlay([studio.drawing.levelToTry()]) : saved.play;
    if (mode === "try") play.press("go", performance.now());
    document.body.dataset.mode = mode;
    document.body.scrollTop = 0;
    focusBoard();
    announce("");
    studio.pointed = null;
    studio.tell("");
}

function pauseWhileAway() {
    play.leave(performance.now());
    refresh();
}

function chooseLevel() {
    pauseWhileAway();
    /** @type {(index: number, isAfresh?: boolean) => void} */
    const pick = (index, isAfresh) => {
        followOtherTabs();
        if (isAfresh) play = saved.play = new DuelPlay(LEVELS);
        play.pick(index, performance.now());
        if (isAfresh) story.startAgain(play);
        focusBoard();
    };
    const answers = levelAnswers(LEVELS, pick, level => bestRemark(level, bests));
    answers[play.index].isCurrent = true;
    answers.push({words: [tr("Start again, with a total of 0")], act: () => pick(0, true)});
    ask(tr("Choose a level"), answers, {isList: true});
}

function chooseSpeed() {
    pauseWhileAway();
    ask(tr("How fast should the snake go?"), [...SPEEDS].map(([slowness, words]) => ({
        words: [words],
        isCurrent: slowness === pace.slowness,
        act: () => {
            pace.slowness = slowness;
            keepText(PACE_KEY, String(slowness));
            focusBoard();
        },
    })));
}

function readAll() {
    pauseWhileAway();
    ask(element("title").textContent ?? "", [], {explanation: play.level.hint});
}

/** Says in a dialog why not, since the advice may be off a small screen. @param {() => void} act */
function ifPlayable(act) {
    studio.drawing.follow();
    const explanation = studio.drawing.problem();
    if (explanation) ask(tr("Nearly there!"), [], {explanation, leave: tr("Keep drawing")});
    else act();
}

/** A puzzle that its maker has not solved may have no solution, so they are asked to try it first. */
function handIn() {
    const goAhead = () => pupils.handIn(studio.advice());
    if (!studio.drawing.isUnsolvedPuzzle()) return goAhead();
    const explanation = [tr("Solve it yourself before you hand it in. Then you know that it can be done."), studio.advice()];
    ask(tr("Can your puzzle be solved?"), [
        {words: [tr("Play it")], act: () => ifPlayable(() => enter("try")), isMain: true},
        {words: [tr("Hand it in anyway")], act: goAhead, isQuiet: true},
    ], {explanation: explanation.join("\n").trim(), leave: tr("Keep drawing")});
}

/** @type {(key: string) => () => void} The card's buttons go away once they are pressed. */
const pressOnCard = key => () => {
    focusBoard();
    press(key);
};
onClicks({
    "go": pressOnCard("go"),
    "next": pressOnCard("next"),
    "restart": () => press("restart"),
    "pause": () => press("pause"),
    "speed": chooseSpeed,
    "picker": chooseLevel,
    "more": readAll,
    "sound": () => speaker.toggle(),
    "draw": () => enter("draw"),
    "draw-on": () => enter("draw"),
    "back": () => enter("play"),
    "try": () => ifPlayable(() => enter("try")),
    "hand-in": () => ifPlayable(handIn),
    "hand-in-solved": () => {
        enter("draw");
        if (pupils.isKnown) ifPlayable(handIn);
    },
    "shelf": () => showShelf(pupils),
    "fresh": () => starts.choose(),
    "open": () => starts.askForLevel(),
    "as-letters": () => offerLetters(studio.drawing.level),
});

addEventListener("blur", pauseWhileAway);
document.addEventListener("visibilitychange", pauseWhileAway);
addEventListener("resize", refresh);
// A board that fills a zoomed screen must let fingers out again.
visualViewport?.addEventListener("resize", () => document.body.classList.toggle("zoomed", Number(visualViewport?.scale) > 1.05));
document.title = TITLE || "Snake Garden";
pace.slowness = [...SPEEDS.keys()].find(slowness => String(slowness) === recallText(PACE_KEY)) ?? 1;
refresh();
