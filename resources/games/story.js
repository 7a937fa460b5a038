/* global ENDING, OPENING, STEPS, element, say, tr */
/* exported Story */
// The pack's opening and ending, on the card beside the board.

/** A story with more letters than this, or more lines, takes some of the board's room. */
const SHORT_STORY = {letters: 240, lines: 5};

class Story {
    /** @param {() => void} refresh */
    constructor(refresh) {
        this.box = element("story");
        this.isOpeningRead = false;
        this.box.addEventListener("scroll", refresh);
    }

    /** What there is to tell now, or nothing. @param {Play} play */
    textFor(play) {
        if (play.screen === "finished" && play.hasEnding()) return ENDING;
        return this.isAtOpening(play) ? OPENING : "";
    }

    /** A drawing that is tried has no title card, and so no opening. @param {Play} play */
    isAtOpening({screen, index}) {
        return OPENING.trim() !== "" && screen === "title" && index === 0 && !this.isOpeningRead;
    }

    /** Whoever starts the pack again may be another child. @param {Play} play */
    startAgain(play) {
        this.isOpeningRead = false;
        if (OPENING.trim()) play.show("title");
    }

    /** The card's big words, small words and button. @param {Play} play */
    message(play) {
        return this.isAtOpening(play) ? [tr("The story"), "", tr("Go on")] : play.message();
    }

    hasMoreBelow() {
        return this.box.scrollHeight - this.box.scrollTop - this.box.clientHeight > 4;
    }

    /** While a story shows, the arrows scroll it and "go" turns its pages. Says if it took the key. @param {Play} play @param {string} key */
    takeKey(play, key) {
        if (!this.textFor(play)) return false;
        const line = parseFloat(getComputedStyle(this.box).lineHeight);
        if (key[0] in STEPS) this.box.scrollTop += STEPS[key[0]][1] * line;
        else if (key !== "go") return false;
        else if (this.hasMoreBelow()) this.box.scrollTop += Math.max(line, this.box.clientHeight - 1.5 * line);
        else if (this.isAtOpening(play)) this.isOpeningRead = true;
        else return false;
        return true;
    }

    /** @param {Play} play */
    show(play) {
        const text = this.textFor(play);
        const isNew = text !== this.box.textContent;
        say("story", text);
        document.body.classList.toggle("telling", text !== "");
        document.body.classList.toggle("long-story", text.length > SHORT_STORY.letters || text.split("\n").length > SHORT_STORY.lines);
        if (isNew) this.box.scrollTop = 0;
    }
}
