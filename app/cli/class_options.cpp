#include "app/cli/class_options.h"

#include "editor/base/text.h"
#include "editor/classroom/class_collection.h"
#include "editor/classroom/notes/kept_notes.h"
#include "editor/classroom/pupils/kept_registers.h"
#include "editor/classroom/pupils/register_reader.h"

namespace garden {
namespace {

/// With the teacher's names and comments, but not her fixes: a check is of the files as they are.
ClassNotes notesForCheck(const Invocation& call, const ClassPile& pile) {
    const QList<KeptNotes> all = keptNotesIn(call.console().classNotesFolder);
    for (const KeptNotes& kept : all) {
        if (!kept.fault.isEmpty())
            call.report(
                kept.file,
                {verbatim(kept.fault).then(Text::later("Its names and comments are not in the report."))});
    }
    const PileAtHand atHand =
        pileAtHand(call.inputPaths(), pile, {}, registersIn(call.console().classNotesFolder));
    FoundNotes found = notesOfPile(all, atHand);
    const LaterText changed = Text::later(
        "Most of these hand-ins have changed since the notes on them were made, or may be other pupils', so "
        "their names and comments are not in the report. Collect Class Levels can bring them back.");
    if (found.areInDoubt) {
        call.report(call.firstInput(), {changed});
        return {};
    }
    found.kept.place(atHand);
    for (const QString& part : found.kept.setAsideReplacedParts(atHand))
        call.report(part, {changed});
    found.kept.notes.readings.clear();
    for (ClassNotes::Item& item : found.kept.notes.items)
        item.fixed.reset();
    return found.kept.notes;
}

} // namespace

std::optional<ClassRegister> registerOption(const Invocation& call) {
    if (!call.has("register"))
        return std::nullopt;
    const QString path = call.required("register");
    try {
        const RegisterNames read = readRegisterFile(readFile(path));
        for (const Note& note : read.notes)
            call.report(path, note);
        return ClassRegister{path, read.names};
    } catch (const FileError& error) {
        throw Refusal{error.note().located(path)};
    }
}

ClassList classListOf(const Invocation& call, const ClassPile& pile,
                      const std::optional<ClassRegister>& given) {
    ClassNotes notes = notesForCheck(call, pile);
    if (call.has("by-folder"))
        notes.folders.clear();
    // A script's report must not change because a register has been typed into the editor.
    notes.registerTitle = given ? given->title : notes.registerTitle.value_or(QString());
    ClassList list = listWithRegister(pile, {}, notes,
                                      given ? QList{*given} : registersIn(call.console().classNotesFolder));
    if (call.has("by-folder"))
        list.answerFolders(true);
    if (const QStringList folders = list.foldersInDoubt().values(); !folders.isEmpty()) {
        call.report(call.firstInput(), {Text::later("Some folders, such as \"%1\", have several hand-ins. If "
                                                    "each folder is one pupil, add --by-folder.")
                                            .arg(verbatim(folders.first().simplified()))});
    }
    for (const Pupil& pupil : given ? list.pupils() : std::vector<Pupil>()) {
        if (pupil.line >= 0 && pupil.handIns.empty()) {
            call.report(given->title,
                        {Text::later("No hand-in was matched with %1.").arg(verbatim(pupil.notes.name))});
        } else if (!pupil.handIns.empty() && list.needsSortingOut(pupil)) {
            const HandIn& handIn = list.handIns()[pupil.handIns.front()];
            const auto claimsTheSame = [&](int index) {
                return list.handIns()[index].claimedLines == handIn.claimedLines;
            };
            call.report(list.inputOf(handIn).place(),
                        {handIn.claimedLines.size() == 1 && std::ranges::all_of(pupil.handIns, claimsTheSame)
                             ? Text::later("It may be from %1, but other work claims that name too. Collect "
                                           "Class Levels can join them.")
                                   .arg(verbatim(given->names[*handIn.claimedLines.begin()]))
                             : Text::later("It matches no single line of the register.")});
        }
    }
    return list;
}

} // namespace garden
