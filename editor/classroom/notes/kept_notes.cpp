#include "editor/classroom/notes/kept_notes.h"

#include "editor/base/disk.h"
#include "editor/base/text.h"
#include "editor/classroom/notes/note_matching.h"
#include "editor/classroom/notes/note_shares.h"
#include "editor/classroom/notes/notes_fit.h"
#include "editor/classroom/notes/replaced_parts.h"

#include <QDir>
#include <QUuid>

namespace garden {
namespace {

/// A few equal files do not show that a pile in another place is the same pile.
bool isSureFit(const NotesFit& fit, bool isAtHome, qsizetype fileCount) {
    if (fit.total == 0)
        return isAtHome && fit.newFiles == 0;
    const int unchanged = fit.surelyUnchanged(isAtHome);
    // It is a part of what she has worked on, such as a form's first rows.
    if (fit.newFiles == 0 && unchanged > 1)
        return true;
    return unchanged * 2 >= fit.total && (isAtHome || fit.isSameForm || fit.newFiles * 2 <= fileCount);
}

/// The class that has a new task may be the larger one.
bool isSureForAnotherClass(ClassNotes notes, const PileAtHand& atHand) {
    if (!takeReplacedParts(notes, atHand))
        return false;
    const NotesFit rest = fitOfNotes(notes, atHand.pile);
    return rest.surelyUnchanged(false) >= fewestInClass && rest.unchanged * 2 >= rest.total;
}

/// A file that another editor has changed stays, and so has those notes still.
void keepOtherPartsApart(KeptNotes& kept) {
    while (!kept.otherParts.isEmpty()) {
        if (fingerprintOfFile(kept.file) == kept.fingerprint)
            KeptNotes{.notes = kept.otherParts.last()}.write(QFileInfo(kept.file).path());
        kept.otherParts.removeLast();
    }
}

} // namespace

bool KeptNotes::place(const PileAtHand& atHand) {
    PlacedNotes placed = placeNotes(std::move(notes), atHand);
    notes = std::move(placed.here);
    if (placed.elsewhere)
        otherParts << std::move(*placed.elsewhere);
    return placed.isAtHome;
}

QStringList KeptNotes::setAsideReplacedParts(const PileAtHand& atHand) {
    std::optional<ReplacedParts> replaced = takeReplacedParts(notes, atHand);
    if (!replaced || !hasTeachersWork(replaced->notes))
        return {};
    otherParts << std::move(replaced->notes);
    return replaced->names;
}

void KeptNotes::write(const QString& folder) {
    keepOtherPartsApart(*this);
    if (file.isEmpty() || fingerprintOfFile(file) != fingerprint)
        file = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".classnotes");
    const QByteArray bytes = classNotesBytes(notes);
    makeFolder(folder);
    writeFile(file, bytes);
    fingerprint = fingerprintOf(bytes);
}

void KeptNotes::remove() {
    // The other parts, as another editor has changed them, are in this file alone.
    const bool isStillNeeded = !otherParts.isEmpty() && fingerprintOfFile(file) != fingerprint;
    keepOtherPartsApart(*this);
    if (!file.isEmpty() && !isStillNeeded)
        removeWithParts(file);
    *this = {};
}

QList<KeptNotes> keptNotesIn(const QString& folder) {
    QList<KeptNotes> all;
    if (folder.isEmpty())
        return all;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.classnotes"}, QDir::Files, QDir::Time)) {
        KeptNotes kept{.file = file.filePath(), .writtenAt = file.lastModified()};
        try {
            const QByteArray bytes = readFile(kept.file);
            kept.fingerprint = fingerprintOf(bytes);
            kept.notes = readClassNotes(bytes);
        } catch (const FileError& error) {
            kept.fault = error.message();
        }
        all << kept;
    }
    return all;
}

FoundNotes notesOfPile(const QList<KeptNotes>& all, const PileAtHand& atHand) {
    FoundNotes best;
    std::optional<std::tuple<bool, bool, bool, int>> bestFit;
    for (const KeptNotes& kept : all) {
        if (!kept.fault.isEmpty())
            continue;
        PlacedNotes placed = placeNotes(kept.notes, atHand);
        findFilesOfOldItems(placed.here, atHand.pile);
        const NotesFit fit = fitOfNotes(placed.here, atHand.pile);
        const bool isAtHome = placed.isAtHome;
        const bool isOwn = homeOfPile(kept.notes.paths) == homeOfPile(atHand.paths) && fit.total > 0;
        const bool isSure = isSureFit(fit, isAtHome, atHand.pile.size()) ||
                            (fit.unchanged > 0 && isSureForAnotherClass(placed.here, atHand));
        const bool mayFit = isSure || isAtHome || fit.unchanged > 0 || fit.changed * 2 > fit.total;
        if (const std::tuple rank(isSure, isAtHome, isOwn, fit.unchanged); mayFit && rank > bestFit) {
            best = {kept, !isSure};
            bestFit = rank;
        }
    }
    return best;
}

} // namespace garden
