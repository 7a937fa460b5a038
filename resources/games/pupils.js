/* global Drawing, Shelf, ask, blankLevel, closeDialog, element, field, inScenery, isTouchScreen, isolated, isolatedText,
   offerCode, sceneryShown, showShelf, spendPress, tellOutcome, tr */
/* exported Pupils, nameKey */
// Who is drawing. A drawing keeps the name that it was begun under.

/** After so long with no key or touch, another child may have sat down. */
const LONG_ABSENCE_MS = 3 * 60 * 1000;

/** @type {(name?: string) => string} */
const nameKey = (name = "") => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

class Pupils {
    /** @param {Studio} studio @param {() => Level} levelPlayed @param {() => void} backToGame */
    constructor(studio, levelPlayed, backToGame) {
        this.levelPlayed = levelPlayed;
        this.studio = studio;
        this.shelf = studio.shelf;
        this.backToGame = backToGame;
        /** Whether the child at the keys has said who they are. */
        this.isKnown = false;
        this.lastSeen = Date.now();
        /** @type {(name: string) => void} */
        this.onName = () => {};
        /** The level with which the last blank drawing began. */
        this.blank = studio.drawing.level;
        this.listen();
    }

    get name() {
        return this.studio.drawing.level.author ?? "";
    }

    /** A new drawing, which is on the shelf from its first change. @param {Level} level @param {string} author */
    begin(level, author = this.name) {
        const drawing = new Drawing(this.shelf, Shelf.newId(), {...level, author});
        this.studio.take(drawing);
        return drawing;
    }

    /** For a new drawing that brings no scenery of its own. @param {Level} level */
    inSceneryPlayed(level) {
        return inScenery(level, sceneryShown(this.levelPlayed()));
    }

    /** @param {string} author */
    beginBlank(author = this.name) {
        this.blank = this.begin(this.inSceneryPlayed(blankLevel("#")), author).level;
    }

    /** A drawing that nobody has touched yet moves on to the scenery that is now being played. */
    renewBlank() {
        const {drawing} = this.studio;
        if (drawing.level === this.blank && !drawing.isOnShelf()) this.beginBlank();
    }

    /** @param {(name: string) => void} onName @param {string} leave @param {() => void} onLeave */
    askName(onName, leave, onLeave = () => {}) {
        const known = [this.name, ...this.shelf.all().map(({level}) => level.author ?? "")].filter(nameKey);
        const names = [...new Map(known.map(name => [nameKey(name), name])).values()].sort((a, b) => a.localeCompare(b));
        this.onName = name => {
            this.isKnown = true;
            onName(name);
        };
        field("pupil").value = "";
        ask(tr("Who is drawing?"), names.map(name => ({words: [isolated(name)], act: () => this.onName(name)})), {
            explanation: names.length > 0 ? tr("Choose your name, or type it.") : "", part: "name-part", isList: true, leave, onLeave,
        });
        // A keyboard on the screen would hide the names.
        if (names.length === 0 || !isTouchScreen()) field("pupil").focus();
    }

    takeTypedName() {
        const name = field("pupil").value.trim().replace(/\s+/g, " ");
        if (/[\p{L}\p{N}]/u.test(name)) return closeDialog(() => this.onName(name));
        tellOutcome(tr("Type your name first, so that your teacher knows whose level it is."), true);
        field("pupil").focus();
    }

    askWhoIsDrawing() {
        this.askName(name => {
            if (nameKey(name) === nameKey(this.name)) return;
            this.beginBlank(name);
            if (this.drawings().length === 0) return;
            this.studio.news = {words: tr("What you had is under My drawings."), isCaution: false};
            showShelf(this);
        }, tr("Back to the game"), this.backToGame);
    }

    /** An earlier page asked for no name, so such a drawing could be anyone's. */
    drawings() {
        return this.shelf.all().filter(({level}) => ["", nameKey(this.name)].includes(nameKey(level.author)));
    }

    /** @param {string} advice What is still wrong with the level, if anything. */
    handIn(advice) {
        const give = () => {
            this.studio.drawing.keep();
            // A child who has handed in often makes way for the next.
            offerCode(this.studio.drawing.level, () => { this.isKnown = false; });
        };
        /** @type {(name: string) => void} The other child's drawing stays, and this one hands in a copy. */
        const giveAs = name => {
            if (nameKey(name) !== nameKey(this.name)) this.begin(this.studio.drawing.level, name);
            give();
        };
        ask(tr(`Is this your level, ${isolatedText(this.name)}?`), [
            {words: [advice ? tr("Yes, hand it in as it is") : tr("Yes, hand it in")], act: give, isMain: !advice},
            {words: [tr("That is not my name")], act: () => this.askName(giveAs, tr("Keep drawing"), () => { this.isKnown = false; })},
        ], {explanation: advice, leave: tr("Keep drawing")});
    }

    /** The press that ends a long absence only raises the question. @param {Event} event */
    noticeAbsence(event) {
        const wasLong = Date.now() - this.lastSeen > LONG_ABSENCE_MS;
        this.lastSeen = Date.now();
        if (!wasLong || !this.isKnown) return;
        this.isKnown = false;
        if (document.body.dataset.mode !== "draw") return;
        event.preventDefault();
        event.stopImmediatePropagation();
        if (event instanceof MouseEvent) spendPress(event);
        closeDialog(() => {});
    }

    listen() {
        for (const type of ["pointerdown", "keydown"]) addEventListener(type, event => this.noticeAbsence(event), true);
        element("me").addEventListener("click", () => this.takeTypedName());
        field("pupil").addEventListener("keydown", event => {
            if (event.key !== "Enter" || event.isComposing || event.repeat) return;
            event.preventDefault();
            event.stopPropagation();
            this.takeTypedName();
        });
        addEventListener("beforeunload", event => {
            if (this.shelf.unkept.size > 0) event.preventDefault();
        });
    }
}
