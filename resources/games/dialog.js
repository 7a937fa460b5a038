/* global element, focusBoard, penOf, refresh, say, sceneryShown, sprites, tr */
/* exported ask, closeDialog, isAsking, isolated, isolatedText, levelAnswer, levelAnswers, tellOutcome */
// The page's one dialog. It is no <dialog>, which Safari lacks before 15.4, and has no form, which a frame may forbid.

/**
 * @typedef {{words: (string | Node)[], act: () => void, isCurrent?: boolean, isMain?: boolean, staysOpen?: boolean,
 *     isDrastic?: boolean, isQuiet?: boolean, beside?: Answer & {label: string}}} Answer
 * @typedef {{explanation?: string, leave?: string, onLeave?: () => void, part?: string, isList?: boolean}} Extras
 *     `part` is the id of the field to show. The answers of a list stand in columns.
 */

/** @type {Element | null} */
let focusBefore = null;
let onDialogLeft = () => {};

const isAsking = () => !element("veil").hidden;

/** @param {boolean} isOpen */
function showDialog(isOpen) {
    element("veil").hidden = !isOpen;
    element("page").toggleAttribute("inert", isOpen);
}

/** Does what was chosen, which may ask something else. @param {() => void} act */
function closeDialog(act) {
    showDialog(false);
    focusBoard();
    if (focusBefore instanceof HTMLElement) focusBefore.focus({preventScroll: true});
    act();
    refresh();
}

/** @param {Answer} answer */
function buttonFor({words, act, isCurrent, isMain, staysOpen, isDrastic, isQuiet}) {
    const button = document.createElement("button");
    button.append(...words);
    button.classList.toggle("main", isMain === true);
    button.classList.toggle("quiet", isQuiet === true);
    if (isCurrent) button.setAttribute("aria-current", "true");
    if (isDrastic) {
        // It may have come to lie under the second half of a slow double click.
        button.setAttribute("aria-disabled", "true");
        setTimeout(() => button.removeAttribute("aria-disabled"), 1000);
    }
    button.addEventListener("click", () => {
        if (button.hasAttribute("aria-disabled")) return;
        if (staysOpen) act();
        else closeDialog(act);
    });
    return button;
}

/** @param {Answer} answer */
function rowFor(answer) {
    if (!answer.beside) return buttonFor(answer);
    const row = Object.assign(document.createElement("div"), {className: "pair"});
    row.append(buttonFor(answer), buttonFor(answer.beside));
    row.lastElementChild?.setAttribute("aria-label", answer.beside.label);
    return row;
}

/** @param {string} question @param {Answer[]} answers @param {Extras} extras */
function ask(question, answers, {explanation = "", leave = tr("Close"), onLeave = () => {}, part = "", isList = false} = {}) {
    if (!isAsking()) focusBefore = document.activeElement;
    onDialogLeft = onLeave;
    say("question", question);
    say("explanation", explanation);
    say("close", leave);
    tellOutcome("");
    for (const id of ["name-part", "text-part"]) element(id).hidden = id !== part;
    element("answers").replaceChildren(...answers.map(rowFor));
    element("answers").classList.toggle("list", isList);
    showDialog(true);
    element("contents").scrollTop = element("veil").scrollTop = 0;
    // No answer has the keys at first, so a key that is pressed twice chooses nothing new.
    const current = element("answers").querySelector("[aria-current]");
    (current instanceof HTMLElement ? current : element("question")).focus();
}

/** Beside Close, and on the screen. @param {string} words @param {boolean} isCaution */
function tellOutcome(words, isCaution = false) {
    say("outcome", words);
    element("outcome").className = words ? (isCaution ? "caution" : "good") : "";
    if (words) element("outcome").scrollIntoView({block: "nearest"});
}

/** A pixel for each cell. @param {Level} level */
function thumbnail(level) {
    const {rows, apples = [], rules} = level;
    const scenery = sceneryShown(level);
    const picture = Object.assign(document.createElement("canvas"), {width: rows[0].length, height: rows.length});
    const pen = penOf(picture);
    rows.forEach((row, y) => [...row].forEach((tile, x) => {
        pen.fillStyle = `rgb(${sprites.colourOf(scenery, tile)})`;
        pen.fillRect(x, y, 1, 1);
    }));
    pen.fillStyle = `rgb(${sprites.colourOf(scenery, rules.food)})`;
    for (const [x, y] of apples) pen.fillRect(x - 1, y - 1, 1, 1);
    picture.setAttribute("aria-hidden", "true");
    return picture;
}

/** A name stands apart from the words round it, since it may read from right to left. @param {string} name */
function isolated(name) {
    return Object.assign(document.createElement("bdi"), {textContent: name});
}

/** The same within a sentence. @param {string} name */
const isolatedText = name => `\u2068${name}\u2069`;

/** @param {Level} level @param {string} title @param {(string | Node)[]} remarks @param {() => void} act @returns {Answer} */
function levelAnswer(level, title, remarks, act) {
    const name = document.createElement("span");
    name.append(isolated(title));
    for (const remark of remarks.filter(Boolean)) name.appendChild(document.createElement("small")).append(remark);
    return {words: [thumbnail(level), name], act};
}

/**
 * @param {Level[]} levels @param {(index: number) => void} act @param {(level: Level) => string | Node} remarkOn
 * @returns {Answer[]}
 */
function levelAnswers(levels, act, remarkOn = () => "") {
    return levels.map((level, index) => {
        const remarks = [level.author ? tr(`by ${isolatedText(level.author)}`) : "", level.second_start ? tr("for two players") : ""];
        const answer = levelAnswer(level, level.name || tr(`Level ${index + 1}`), [...remarks, remarkOn(level)], () => act(index));
        if (level.name) answer.words.splice(1, 0, Object.assign(document.createElement("b"), {textContent: `${index + 1}.`}));
        return answer;
    });
}

/** Tab goes round in the dialog. @param {KeyboardEvent} event */
function keepFocusInDialog(event) {
    const stops = [...element("choice").querySelectorAll("button, input, textarea, [tabindex]")]
        .filter(stop => stop.getClientRects().length > 0);
    const [from, to] = event.shiftKey ? [stops[0], stops[stops.length - 1]] : [stops[stops.length - 1], stops[0]];
    if (document.activeElement !== from && stops.some(stop => stop === document.activeElement)) return;
    event.preventDefault();
    if (to instanceof HTMLElement) to.focus();
}

element("close").addEventListener("click", () => closeDialog(onDialogLeft));
addEventListener("keydown", event => {
    // A key that is held must not answer the question that it has just raised.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (!isAsking() || event.isComposing) return;
    if (event.key === "Tab") keepFocusInDialog(event);
    if (event.key === "Escape" && !event.repeat) closeDialog(onDialogLeft);
});
