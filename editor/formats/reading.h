#pragma once

#include "core/model/pack.h"
#include "editor/formats/note.h"

#include <QByteArray>
#include <QStringList>

namespace garden {

struct ReadOptions {
    /// Accept bare text that is not 16×12.
    bool anySize = false;
};

struct ReadResult {
    Pack pack;
    /// Guesses and warnings.
    QList<Note> notes;
    /// Only a pack file may be saved over; anything else is an import.
    bool isPackFile = false;
};

/// Reads any format that we know, going by content. `fileName` names a level that has no name.
/// Throws FileError.
ReadResult readLevels(const QByteArray& bytes, const QString& fileName, const ReadOptions& options = {});

/// For file dialogs: "*.snakepack" and so on.
QStringList readableFilePatterns();

/// Gives a level that came with no start the default one, or another with a note.
void giveStart(Level& level, const QString& reference, QList<Note>& notes);

} // namespace garden
