/* global ART, Board, Drawing, Game, LEVELS, Play, STEPS, TITLE */
// The page: keys, fingers, buttons and the timer.

/** @type {(id: string) => HTMLElement} */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Record<string, string>} Places on the keyboard, so they work in every language. */
const KEYS = {
    ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R",
    KeyP: "pause", Space: "go", Enter: "go",
};
const SWIPE_PIXELS = 20;

const sheet = new Image();
const canvas = /** @type {HTMLCanvasElement} */ (element("board"));
const picker = /** @type {HTMLSelectElement} */ (element("picker"));
const pupilName = /** @type {HTMLInputElement} */ (element("pupil"));
const board = new Board(canvas, sheet);
const drawing = new Drawing();
let play = new Play(LEVELS);
let mode = "play"; // Or "draw", or "try" while the drawing is played.
let timer = 0;
let cursor = [8, 6]; // Where the keys paint.
/** @type {PointerEvent | null} Where the finger or the mouse was last, while it is down. */
let held = null;

/** Users' words are only ever set as text. @param {string} id @param {string} words */
function say(id, words) {
    if (element(id).textContent !== words) element(id).textContent = words;
}

function showGame() {
    const {game} = play;
    const [big, small, button] = play.message();
    say("score", play.status());
    say("hint", play.level.hint);
    say("big", big);
    say("small", small);
    say("go", button);
    element("card").hidden = !big;
    // The card keeps away from the snake's head.
    element("card").className = game.snake[0][1] > game.height / 2 ? "high" : "low";
    element("pause").toggleAttribute("disabled", play.waitsForGo());
    if (mode === "play") picker.selectedIndex = play.index;
    board.draw(game, element("room").getBoundingClientRect(), true);
}

function showDrawing() {
    const lonePortal = drawing.portals().length === 1;
    say("hint", lonePortal ? "Now place the portal's partner." : "Drag to paint. Then play it, and hand it in.");
    element("card").hidden = true;
    for (const id of ["try", "download"]) element(id).toggleAttribute("disabled", lonePortal);
    board.draw(new Game(drawing.level(), 1), element("room").getBoundingClientRect(), false);
    if (document.activeElement === canvas && canvas.classList.contains("keys")) board.outline(cursor);
    drawing.keep();
}

/** Shows how things stand, and sets the one timer for the next deadline. */
function refresh() {
    clearTimeout(timer);
    document.body.dataset.mode = mode;
    if (mode === "draw") return showDrawing();
    showGame();
    if (play.deadline === null || play.pausedAt !== null) return;
    timer = setTimeout(() => {
        play.update(performance.now());
        refresh();
    }, Math.ceil(play.deadline - performance.now()));
}

/** @param {string} key */
function press(key) {
    play.press(key, performance.now());
    refresh();
}

/** @param {string} newMode */
function enter(newMode) {
    mode = newMode;
    play = new Play(mode === "try" ? [drawing.level()] : LEVELS);
    if (mode === "try") play.press("go", performance.now());
    canvas.focus();
    refresh();
}

function pauseWhileAway() {
    play.pause(performance.now());
    refresh();
}

function brush() {
    return /** @type {HTMLInputElement} */ (document.querySelector("[name=brush]:checked")).value;
}

/** @param {string} key */
function drawWithKey(key) {
    canvas.classList.add("keys");
    if (key === "go") drawing.paint(cursor, brush());
    if (key in STEPS) cursor = [16, 12].map((last, i) => Math.min(last, Math.max(1, cursor[i] + STEPS[key][i])));
    refresh();
}

function download() {
    const name = pupilName.value.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "my";
    const link = document.createElement("a");
    link.href = `data:text/plain,${encodeURIComponent(drawing.text())}`;
    link.download = `${name}-level.txt`;
    link.click();
    say("hint", `Hand in ${link.download}. It is with your downloads.`);
}

addEventListener("keydown", event => {
    const key = KEYS[event.code] ?? KEYS[event.key];
    const onControl = event.target instanceof Element && event.target.matches("input, select");
    const onButton = event.target instanceof HTMLButtonElement && key === "go";
    if (!key || onControl || onButton || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (mode === "draw") drawWithKey(key);
    else if (!event.repeat) press(key);
});

element("room").addEventListener("pointerdown", event => {
    if (event.target instanceof HTMLButtonElement) return;
    held = event;
    canvas.classList.remove("keys");
    if (mode === "draw") drawing.paint(board.cellAt(event), brush());
    refresh();
});
addEventListener("pointermove", event => {
    if (!held || event.pointerId !== held.pointerId) return;
    const [dx, dy] = [event.clientX - held.clientX, event.clientY - held.clientY];
    if (mode === "draw") {
        if (brush() !== "O") drawing.paintLine(board.cellAt(held), board.cellAt(event), brush());
        held = event;
        refresh();
    } else if (Math.hypot(dx, dy) >= SWIPE_PIXELS) {
        held = event;
        if (Math.abs(dx) > Math.abs(dy)) press(dx > 0 ? "R" : "L");
        else press(dy > 0 ? "D" : "U");
    }
});
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => { held = null; });
for (const key of Object.keys(STEPS)) element(`steer-${key}`).addEventListener("pointerdown", () => press(key));

/** @type {Record<string, () => void>} */
const BUTTONS = {
    "go": () => press("go"),
    "pause": () => press("pause"),
    "draw": () => enter("draw"),
    "back": () => enter("play"),
    "try": () => enter("try"),
    "download": download,
    "clear": () => {
        if (confirm("Rub out your level and start again?")) drawing.clear();
        refresh();
    },
};
for (const [id, action] of Object.entries(BUTTONS)) {
    element(id).addEventListener("click", () => {
        action();
        canvas.focus(); // Or Space would press this button again.
    });
}

LEVELS.forEach(({name}, index) => picker.add(new Option(name ? `${index + 1}. ${name}` : `Level ${index + 1}`)));
picker.addEventListener("focus", pauseWhileAway);
picker.addEventListener("change", () => {
    play = new Play(LEVELS);
    play.announce(picker.selectedIndex, performance.now());
    canvas.focus();
    refresh();
});

addEventListener("blur", pauseWhileAway);
document.addEventListener("visibilitychange", pauseWhileAway);
addEventListener("resize", refresh);
sheet.addEventListener("load", refresh);
if (ART.picture) sheet.src = ART.picture;
document.title = TITLE || "Snake Garden";
say("title", document.title);
refresh();
