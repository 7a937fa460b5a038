/* global LEVELS, RULES, ask, asDrawing, blankLevel, checkedLevel, closeDialog, field, isolatedText, levelAnswer,
   levelAnswers, levelsInText, nameKey, showText, tellOutcome, tr */
/* exported Starts */
// What a new drawing starts from: a board, one of the pack's levels, a code or a file. None replaces a drawing.

const LARGEST_FILE = 64 * 1024 * 1024;

/** What a drawing cannot take from this level, as sentences. @param {Level} level */
function leftOut({second_start, rules, rows, apples}) {
    const isUnknown = Object.keys(rules).some(name => !RULES.some(({key}) => key === name));
    const forTwo = rules.both_crash === "longer-wins" ? tr("Its rule for two snakes is left out.") : "";
    return [
        second_start ? tr("A drawing has one snake, so the second is left out.") : forTwo,
        Array.isArray(rules.first_apple) && !apples ? tr("Its first food may now land anywhere.") : "",
        apples?.some(([x, y]) => !rows[y - 1]?.[x - 1]) ? tr("Food that was off the board is left out.") : "",
        isUnknown ? tr("Rules that this page does not know are left out.") : "",
    ].filter(Boolean);
}

/** @type {(error: unknown) => string} */
const causeOf = error => error instanceof Error ? error.message : "";

class Starts {
    /** @param {Pupils} pupils */
    constructor(pupils) {
        this.pupils = pupils;
        field("file").addEventListener("change", () => {
            const file = field("file").files?.[0];
            if (file) this.openFile(file);
            field("file").value = ""; // Or the same file could not be chosen twice.
        });
    }

    /** @param {Level} level @param {string[]} news */
    begin(level, ...news) {
        const hadDrawing = this.pupils.studio.drawing.isOnShelf();
        const drawing = this.pupils.begin(level);
        const hasMoved = JSON.stringify(level.start) !== JSON.stringify(drawing.level.start);
        const cautions = [...leftOut(level), ...hasMoved ? [tr("The snake had no room, so it has moved.")] : []];
        const sentences = [...news, ...cautions, hadDrawing ? tr("What you had is under My drawings.") : ""];
        this.pupils.studio.tell(sentences.filter(Boolean).join(" "), cautions.length > 0);
        return drawing;
    }

    /** @param {Level} level */
    startFrom(level) {
        try {
            // A pupil may have typed anything into the page's own levels.
            this.begin({...checkedLevel(level), name: "", hint: ""}, tr("Here is your new start."));
        } catch (error) {
            ask(tr("That did not open."), [], {explanation: causeOf(error)});
        }
    }

    choose() {
        /** @type {(edge: string, title: string) => Answer} */
        const board = (edge, title) => {
            const level = this.pupils.inSceneryPlayed(blankLevel(edge));
            return levelAnswer(level, title, [], () => this.startFrom(level));
        };
        ask(tr("What will you start from?"), [
            board(".", tr("Blank board")), board("#", tr("Walled board")),
            ...levelAnswers(LEVELS, index => this.startFrom(LEVELS[index])),
        ], {isList: true});
    }

    askForLevel() {
        const openPasted = () => {
            if (field("text").value.trim()) this.open(field("text").value, tr("The level is open."), "");
            else tellOutcome(tr("Paste a level code into the box first."), true);
        };
        ask(tr("Open a level"), [
            {words: [tr("Open the code")], act: openPasted, isMain: true, staysOpen: true},
            {words: [tr("Choose a file")], act: () => field("file").click(), staysOpen: true},
        ], {part: "text-part"});
        showText(tr("Paste a level code here"), "");
        field("text").focus();
    }

    /** @param {File} file */
    async openFile(file) {
        const failure = tr(`${file.name} did not open.`);
        try {
            if (file.size > LARGEST_FILE) throw new Error(tr("It is larger than 64 MiB."));
            this.open(await file.text(), tr(`${file.name} is open.`), failure);
        } catch (error) {
            tellOutcome(`${failure} ${causeOf(error)}`, true);
        }
    }

    /** @param {string} text @param {string} success @param {string} failure */
    open(text, success, failure) {
        try {
            const {levels, isLetters} = levelsInText(text);
            levels.forEach(asDrawing);
            /** @type {(level: Level) => void} */
            const take = level => {
                const author = isolatedText(level.author ?? "");
                const isAnothers = ![nameKey(this.pupils.name), ""].includes(nameKey(level.author));
                this.begin(level, success, isAnothers ? tr(`It is by ${author}, and your copy has your name.`) : "",
                    isLetters ? tr("Letters do not say where the snake starts, so check its place.") : "").keep();
            };
            closeDialog(() => {
                if (levels.length === 1) take(isLetters ? this.pupils.inSceneryPlayed(levels[0]) : levels[0]);
                else ask(tr("Which level?"), levelAnswers(levels, index => take(levels[index])), {isList: true});
            });
        } catch (error) {
            tellOutcome(`${failure} ${causeOf(error)}`.trim(), true);
        }
    }
}
