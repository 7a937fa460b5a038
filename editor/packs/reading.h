#pragma once

#include "core/model/pack.h"
#include "editor/base/progress.h"
#include "editor/packs/draft.h"

#include <QByteArray>
#include <QStringList>

#include <map>

/// What every reader takes and gives.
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
    /// Another game's text: these letters are walls and all others grass, and so is a space.
    QString walls;
    /// What foreign letters mean, as TextAnnotations::letters lists them. A Tiled map's draft has a letter
    /// for each tile.
    std::map<char32_t, Tile> letters;
    /// A letter that stands once in a level, on the grass where the snake's head starts.
    std::optional<char32_t> startLetter;
    SizeChoice size = SizeChoice::Keep;
    /// For a text that is one part of a file: the index, in the whole file, of its first level.
    int firstIndex = 0;
    Progress progress;
};

struct ReadResult {
    Pack pack;
    /// Guesses and warnings.
    QList<Note> notes;
    /// Only a pack file may be saved over; anything else is an import.
    bool isPackFile = false;
    /// The file is one grid, with no words or code around it.
    bool isBareRows = false;
    /// Set when the level was read, but a person should confirm it: a Tiled map that is not ours, or a
    /// lone P, which may be a player and no portal.
    std::shared_ptr<const Draft> draft;
    /// Of a text that is short enough for the import preview.
    TextAnnotations annotations;

    /// Drops the levels that fail the test, which gets their indices. The notes follow their levels. One on
    /// a dropped level gets the level -1, unless it is a loss: that is then about the whole file.
    void filterLevels(const std::function<bool(int index)>& isKept);
};

/// Words as a level's name, within the limit.
std::string levelNameFrom(const QString& words);
/// The file's name without folder and extension, as the name of a level.
QString nameOfFile(const QString& fileName);

/// Gives a level that came with no start the default one, or another with a note.
void giveStart(Level& level, int index, QList<Note>& notes);

} // namespace garden
