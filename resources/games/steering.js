/* global element, focusBoard, isAsking, keyOfTwo, mode, play, press, speaker, studio */
// Keys, fingers and the pads, on their way to the game or the drawing.

/** @type {Record<string, string>} Places on the keyboard, so they work in every language. The letter M also works wherever it lies. */
const KEYS = {
    ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R",
    KeyP: "pause", KeyM: "sound", m: "sound", M: "sound", Space: "go", Enter: "go",
};
const SWIPE_PIXELS = 20;
/** @type {Map<number, PointerEvent>} Where each finger, or the mouse, last steered from. */
const held = new Map();

/** Each finger swipes by itself, so one that rests on the board is in nobody's way. @param {PointerEvent} event */
function swipe(event) {
    const from = held.get(event.pointerId);
    if (event.type === "pointerdown") held.set(event.pointerId, event);
    else if (event.type !== "pointermove") held.delete(event.pointerId);
    if (!from || event.type !== "pointermove") return;
    // Begin for two
    if (play.duel) return; // A swipe does not say whose it is.
    // End for two
    const [dx, dy] = [event.clientX - from.clientX, event.clientY - from.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    // Where a swipe is a move, a long one is still only one.
    if (play.isSteered()) held.delete(event.pointerId);
    else held.set(event.pointerId, event);
    if (Math.abs(dx) > Math.abs(dy)) press(dx > 0 ? "R" : "L");
    else press(dy > 0 ? "D" : "U");
}

/** @param {PointerEvent} event */
function onPointer(event) {
    if (event.type === "pointerdown") element("room").setPointerCapture(event.pointerId);
    if (mode !== "draw") return swipe(event);
    held.clear();
    studio.onPointer(event);
}

/** @param {KeyboardEvent} event */
const takesMoveBack = ({key}) => key === "Backspace" && mode !== "draw" && play.isSteered();

/** @param {KeyboardEvent} event */
const keyOf = event => takesMoveBack(event) ? "back" : KEYS[event.code] ?? KEYS[event.key];

/** Fields and lists that scroll keep all their keys, and a button all but the arrows and undoing. @param {KeyboardEvent} event */
function isKeyForBoard(event) {
    const {target, key, altKey, ctrlKey, metaKey} = event;
    if (isAsking() || altKey) return false;
    if ([element("board"), element("story"), document.body].some(part => part === target)) return true;
    if (target === element("sound") && keyOf(event) === "sound") return true;
    return target instanceof HTMLButtonElement && (key.startsWith("Arrow") || takesMoveBack(event) || ctrlKey || metaKey);
}

addEventListener("keydown", event => {
    const key = keyOf(event);
    if (!(event.target instanceof HTMLInputElement || isAsking())) document.body.classList.add("has-keys");
    if (!isKeyForBoard(event)) return;
    // Far zoomed in, the page scrolls.
    if (key && document.body.scrollHeight > document.body.clientHeight) element("board").scrollIntoView({block: "nearest"});
    if (mode === "draw") {
        if (studio.onKey(event, key)) event.preventDefault();
    } else if (key && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        focusBoard();
        if (event.repeat) return;
        if (key === "sound") return speaker.toggle();
        if (event.key === "Enter" && play.canMoveOn()) return press("next");
        // Begin for two
        if (play.duel) return press(keyOfTwo(event, key));
        // End for two
        press(key);
    }
});
for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"])) {
    element("room").addEventListener(type, onPointer);
}
for (const button of document.querySelectorAll(".pad button")) {
    const key = button.id.replace("steer-", "");
    // A finger steers as it comes down. A switch, a voice or a key gives only a click.
    let hasSteered = false;
    button.addEventListener("pointerdown", () => {
        hasSteered = true;
        focusBoard();
        press(key);
    });
    button.addEventListener("click", event => {
        if (!hasSteered || (event instanceof MouseEvent && event.detail === 0)) press(key);
        hasSteered = false;
    });
}
