#pragma once

#include "editor/classroom/notes/placed_notes.h"

#include <QDateTime>

namespace garden {

/// One pile's notes on the disk. They lie in a folder of the editor's own, never among the pupils' files.
struct KeptNotes {
    /// Empty until they are first written.
    QString file;
    /// Of the bytes that were read or written last.
    QByteArray fingerprint;
    QDateTime writtenAt;
    ClassNotes notes;
    /// Why the file could not be read or written, if it could not.
    QString fault;
    /// The notes in that file that are not about the pile at hand. Each gets a file of its own before this
    /// one is written or removed.
    QList<ClassNotes> otherParts;

    /// Makes them the notes on that pile, and says whether its files lie where the noted ones did.
    bool place(const PileAtHand& atHand);
    /// After that, sets aside those on folders and sheets whose work has changed or gone. Gives their
    /// paths, unless she wrote nothing there.
    QStringList setAsideReplacedParts(const PileAtHand& atHand);
    /// Throws FileError. If another editor has changed the file meanwhile, both are kept: this moves to a new
    /// one.
    void write(const QString& folder);
    /// Throws FileError.
    void remove();
};

/// The latest first. With no folder there are none.
QList<KeptNotes> keptNotesIn(const QString& folder);

struct FoundNotes {
    /// With no file, there are none.
    KeptNotes kept;
    /// Most of the work that they are about has changed, so they may be last week's. Only the teacher knows.
    bool areInDoubt = false;
};

/// Those of `all` that best fit the pile.
FoundNotes notesOfPile(const QList<KeptNotes>& all, const PileAtHand& atHand);

} // namespace garden
