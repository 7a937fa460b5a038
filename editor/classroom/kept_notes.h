#pragma once

#include "editor/classroom/class_notes.h"
#include "editor/importing/pile.h"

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

    /// Throws FileError. If another editor has changed the file meanwhile, both are kept: this moves to a new
    /// one.
    void write(const QString& folder);
    /// Throws FileError.
    void remove();
};

/// The latest first. With no folder there are none.
QList<KeptNotes> keptNotesIn(const QString& folder);

/// The folder or zip that was given, or the folder of several.
QString homeOfPile(const QStringList& paths);

/// Whether notesOfPile() could give these notes.
bool areNotesOfPile(const ClassNotes& notes, const QStringList& paths, const QList<Input>& inputs);

/// The notes of this pile, or new ones. A pile is known by its pupils' levels: where it was, one of them is
/// enough, and elsewhere it takes more than half. So a folder that is filled anew next week starts afresh.
KeptNotes notesOfPile(const QString& folder, const QStringList& paths, const QList<Input>& inputs);

} // namespace garden
