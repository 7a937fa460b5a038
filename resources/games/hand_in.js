/* global HAND_IN, ask, element, field, isTouchScreen, lettersText, levelCode, packText, say, tellOutcome, tr */
/* exported offerCode, offerLetters, showText */
// The ways out for a drawing. A frame may forbid downloads and tell the page nothing, so the text is always shown too.

let lastDownload = {text: "", time: -Infinity};

/** Gives the file's name. @param {Level} level @param {string} text @param {string} extension */
function download({author, name}, text, extension) {
    /** @type {(words?: string) => string} */
    const safe = (words = "") => [...words.match(/[\p{L}\p{M}\p{N}]+/gu)?.join(" ") ?? ""].slice(0, 30).join("").trim();
    const file = [safe(author), safe(name) || tr("level")].filter(Boolean).join(" - ") + extension;
    // A double click means one file.
    if (text === lastDownload.text && performance.now() - lastDownload.time < 2000) return file;
    lastDownload = {text, time: performance.now()};
    // As any other type, a browser might add an extension of its own.
    const href = URL.createObjectURL(new Blob([text], {type: "application/octet-stream"}));
    Object.assign(document.createElement("a"), {href, download: file}).click();
    return file;
}

/** Fills the dialog's box, once it shows. With no text, it is for pasting into. @param {string} label @param {string} text */
function showText(label, text) {
    const box = field("text");
    say("text-label", label);
    box.value = text;
    box.readOnly = text !== "";
    box.style.height = "";
    box.style.height = `${box.scrollHeight + 4}px`;
}

function selectText() {
    field("text").focus({preventScroll: true});
    field("text").setSelectionRange(0, field("text").value.length);
}

/** @param {string} done */
async function copyText(done) {
    selectText();
    try {
        // Only the old way works in a frame that has not been given the clipboard.
        if (!document.execCommand("copy")) await navigator.clipboard.writeText(field("text").value);
        tellOutcome(done);
    } catch {
        tellOutcome(isTouchScreen() ? tr("The page may not copy here. Hold a finger on the box, and choose Copy.")
            : tr("The page may not copy here. Press Ctrl+C, or on a Mac ⌘C."), true);
    }
}

/** @param {Level} level @param {() => void} onLeave */
function offerCode(level, onLeave) {
    const saveFile = () => {
        const file = download(level, packText(level), ".snakepack");
        tellOutcome(tr(`Look for ${file} in your downloads, and send it to your teacher. If it is not there, use the code.`));
    };
    const howTo = HAND_IN || tr("Copy this code, and paste it where your teacher has asked for it.");
    ask(tr("One more step"), [
        {words: [tr("Copy the code")], act: () => copyText(tr("The code is copied. Now paste it for your teacher.")), isMain: true, staysOpen: true},
        {words: [tr("Download a file")], act: saveFile, staysOpen: true},
    ], {explanation: `${tr("This page sends nothing, so you still have to turn your level in.")}\n${howTo}`, part: "text-part", onLeave});
    showText(tr("Your level code"), levelCode(level));
}

/** @param {Level} level */
function offerLetters(level) {
    const saveFile = () => {
        const file = download(level, lettersText(level), ".txt");
        const inScratch = isTouchScreen() ? tr("In Scratch, hold a finger on your list and choose import.")
            : tr("In Scratch, right-click your list and choose import.");
        tellOutcome([tr(`Look for ${file} in your downloads.`), inScratch].join(" "));
    };
    const explanation = level.apples ? tr("They do not say where the snake starts or where the food lies. Hand In has your whole level.")
        : tr("They do not say where the snake starts. Hand In has your whole level.");
    ask(tr("Letters for your own game"), [
        {words: [tr("Copy letters")], act: () => copyText(tr("The letters are copied. Paste them where you need them.")), staysOpen: true},
        {words: [tr("Download letters")], act: saveFile, staysOpen: true},
    ], {explanation, part: "text-part"});
    showText(tr("The letters of your level"), level.rows.join("\n"));
}

element("text").addEventListener("click", () => {
    if (field("text").readOnly) selectText();
});
