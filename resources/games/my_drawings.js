/* global Drawing, Shelf, ask, isolatedText, levelAnswer, levelsInCodes, nameKey, tr */
/* exported showShelf */
// My drawings: one pupil's part of the shelf.

/** It tells drawings with no name apart. @param {number} time */
function describeTime(time) {
    const parts = /** @type {const} */ ({day: "numeric", month: "short", hour: "numeric", minute: "2-digit"});
    return time > 0 ? new Date(time).toLocaleString(document.documentElement.lang, parts) : "";
}

/** @type {(level: Level) => string} */
const titleOf = level => level.name || tr("A level with no name");

/** Of all the pupil's drawings, the newest first. @param {Pupils} pupils */
function versionsOf(pupils) {
    return pupils.drawings().flatMap(({id}) => pupils.shelf.versionsOf(id)).sort((a, b) => b.time - a.time);
}

/** @param {Pupils} pupils @param {Answer[]} first */
function showShelf(pupils, first = []) {
    const answers = pupils.drawings().map(({id, level}) => {
        const title = titleOf(level);
        const isNobodys = nameKey(level.author) === "";
        const answer = levelAnswer(level, title, [isNobodys ? tr("Nobody has signed it") : describeTime(Shelf.timeOf(id))], () => {
            if (isNobodys) pupils.begin(level).keep();
            else if (id !== pupils.studio.drawing.id) pupils.studio.take(new Drawing(pupils.shelf, id, level));
        });
        const beside = {words: [tr("Delete")], label: tr(`Delete ${title}`), act: () => askToDelete(pupils, id, level, title)};
        return {...answer, isCurrent: id === pupils.studio.drawing.id, beside};
    });
    ask(tr(`Your drawings, ${isolatedText(pupils.name)}`), [
        ...first,
        ...answers,
        ...versionsOf(pupils).length > 0 ? [{words: [tr("Earlier versions")], act: () => showVersions(pupils)}] : [],
        {words: [tr("Start a new drawing")], act: () => pupils.beginBlank()},
        {words: [tr("I am someone else")], act: () => { pupils.isKnown = false; }},
    ], {isList: true, explanation: first.length + answers.length === 0 ? tr("Whatever you draw will be here.") : ""});
}

/** @param {Pupils} pupils */
function showVersions(pupils) {
    ask(tr("Choose one to get a copy of it"), versionsOf(pupils).map(({time, code}) => {
        const [level] = levelsInCodes(code);
        return levelAnswer(level, titleOf(level), [tr(`Until ${describeTime(time)}`)], () => {
            pupils.begin(level).keep();
            pupils.studio.tell([tr("Here is your copy."), tr("What you had is under My drawings.")].join(" "));
        });
    }), {isList: true});
}

/** @param {Pupils} pupils @param {string} id @param {Level} level @param {string} title */
function askToDelete(pupils, id, level, title) {
    const remove = () => {
        const restore = pupils.shelf.remove(id);
        const bringBack = () => {
            restore();
            showShelf(pupils);
        };
        if (id === pupils.studio.drawing.id) pupils.beginBlank();
        showShelf(pupils, [{words: [tr(`Bring back ${isolatedText(title)}`)], act: bringBack}]);
    };
    const versionsGo = pupils.shelf.versionsOf(id).length > 0 ? tr("Its earlier versions are deleted too.") : "";
    const explanation = nameKey(level.author) === "" ? tr("It may be someone else's.") : versionsGo;
    ask(tr("Delete this drawing?"), [{...levelAnswer(level, tr("Yes, delete it"), [isolatedText(title)], remove), isDrastic: true}],
        {explanation, leave: tr("Keep it"), onLeave: () => showShelf(pupils)});
}
