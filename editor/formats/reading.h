#pragma once

#include "core/model/pack.h"
#include "editor/formats/draft.h"

#include <QByteArray>
#include <QStringList>

#include <map>

namespace garden {

/// What to do with a grid that is not 16×12. Pad and Crop accept any size.
enum class SizeChoice {
    Keep,
    /// Add grass on the right and below, up to 16×12. Nothing is cut.
    Pad,
    /// Make it exactly 16×12: keep the top left, and add grass where it is short.
    Crop,
};

struct ReadOptions {
    /// Accept bare text that is not 16×12.
    bool anySize = false;
    /// Another game's text: these letters are walls and all others grass. Nothing is trimmed.
    QString walls;
    /// What foreign letters mean, as Draft::letters lists them. A Tiled map's draft has a letter for each
    /// tile.
    std::map<char32_t, Tile> letters;
    SizeChoice size = SizeChoice::Keep;
};

struct ReadResult {
    Pack pack;
    /// Guesses and warnings.
    QList<Note> notes;
    /// Only a pack file may be saved over; anything else is an import.
    bool isPackFile = false;
    /// How many of an archive's files could not be read. Each has a note.
    int skipped = 0;
    /// Set when the level was read, but a person should confirm it: a Tiled map that is not ours.
    std::shared_ptr<const Draft> draft;
};

/// Reads any format that we know, going by content. `fileName` names a level that has no name.
/// Throws FileError, which is a NeedsDecision where the import preview could help.
ReadResult readLevels(const QByteArray& bytes, const QString& fileName, const ReadOptions& options = {});

/// Reads a draft's text again, after a person has corrected it or chosen options. Throws as readLevels()
/// does: a NeedsDecision holds the draft of the new text.
ReadResult readDraft(const Draft& draft, const QString& text, const ReadOptions& options);

/// One level from rows that a program kept in a list, with the tolerance of bare text. It has a start.
/// Throws as readLevels() does.
ReadResult readRows(const QStringList& rows, const QString& name, const ReadOptions& options);

/// The file's name without folder and extension, as the name of a level.
QString nameOfFile(const QString& fileName);

/// For file dialogs: "*.snakepack" and so on.
QStringList readableFilePatterns();

/// Gives a level that came with no start the default one, or another with a note.
void giveStart(Level& level, const QString& reference, QList<Note>& notes);

} // namespace garden
