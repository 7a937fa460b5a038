#pragma once

#include "editor/base/text.h"
#include "editor/packs/reading.h"
#include "editor/packs/writing.h"
#include "editor/paper/booklet.h"

#include <span>
#include <vector>

namespace garden {

/// One row of the table that drives the export dialog, the command line and their tests.
struct Format {
    enum class Holds { OneLevel, WholePack };
    /// What the export dialog shows of it.
    enum class Preview { Text, Line, Program, Game, Tiles, Pages, Cards, Guide };

    /// As in --format.
    QString name;
    /// With no dot. Where formats share one, the first in the table is its default.
    QString extension;
    LaterText title;
    /// Answers "What does your class use?".
    LaterText audience;
    /// What a teacher does with the file.
    LaterText nextStep;
    /// Gets a pack of one level if it holds only one. Throws FileError. Null for the format that needs more
    /// than a pack: see putLevelIntoProject().
    Output (*write)(const Pack& pack, const WriteOptions& options) = nullptr;
    Holds holds = Holds::WholePack;
    Preview preview = Preview::Text;

    /// Pupils play it, so it takes a seed, and unfair levels matter.
    bool holdsGames = false;
    bool refusesBrokenLevels = false;
    /// It takes a paper size, and needs a QGuiApplication.
    bool drawsText = false;
    bool takesSheets = false;
    /// It takes the class's programming language, and its seed chooses questions in place of apples.
    bool takesCode = false;
    /// It reaches the class by a ClassRoute, and takes the teacher's sentence for Hand In.
    bool takesRoute = false;
    /// Its games have sounds, which start on or off.
    bool takesSound = false;
    /// It holds a level's tiles and nothing else, so a puzzle loses its apples.
    bool holdsOnlyTiles = false;
    /// What File > Print puts on paper. Null for a format that is not for printing.
    Booklet (*pages)(const Pack& pack, const WriteOptions& options) = nullptr;
    /// Throws as `write` would for a pack that is too large, but at once. Null where `write` is quick to
    /// tell.
    void (*refuseOversized)(const Pack& pack) = nullptr;
    /// The mark of a file that this format can rewrite without losing anything. Most have none.
    bool ReadResult::*rewrites = nullptr;

    /// It has words for pupils.
    bool takesLanguage() const { return holdsGames || drawsText; }
};

std::span<const Format> allFormats();
/// Those that have a `write`, which are what --format offers.
std::vector<const Format*> writableFormats();
/// Null if there is none.
const Format* formatNamed(const QString& name);
const Format* formatForFileName(const QString& fileName);

/// For a format that holds only tiles: which of these levels lose their placed apples, if any do.
std::optional<Note> noteOnApplesLeftOut(const Pack& pack, const LevelChoice& levels);

/// The editor's own document, and the export that holds a bit of everything.
const Format& packFormat();
const Format& bundleFormat();

} // namespace garden
