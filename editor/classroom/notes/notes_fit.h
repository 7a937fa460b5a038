#pragma once

#include "editor/classroom/class_pile.h"
#include "editor/classroom/notes/class_notes.h"

namespace garden {

/// Fewer may just have handed in again.
inline constexpr qsizetype fewestInClass = 3;

/// How much of what the teacher worked on is in a pile.
struct NotesFit {
    /// Of the senders, the answers and the loose files that had work of their own.
    int total = 0;
    int unchanged = 0;
    /// They are there, with something new.
    int changed = 0;
    /// Of the unchanged: loose projects that another class may have handed in just the same.
    int asGiven = 0;
    /// The files of the pile that the notes do not know.
    qsizetype newFiles = 0;
    /// The notes are about a form's answers, and each of those rows is there as it was.
    bool isSameForm = false;
    /// For each item that counts towards `total`, by its index, whether it counts towards `unchanged`.
    QHash<qsizetype, bool> isItemUnchanged;

    int surelyUnchanged(bool isAtHome) const { return unchanged - (isAtHome ? 0 : asGiven); }
};

NotesFit fitOfNotes(const ClassNotes& notes, const ClassPile& pile);

} // namespace garden
