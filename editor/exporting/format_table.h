#pragma once

#include "editor/base/text.h"
#include "editor/packs/reading.h"
#include "editor/packs/writing.h"
#include "editor/paper/booklet.h"

#include <span>

namespace garden {

/// One row of the table that drives the export dialog, the command line and their tests.
struct Format {
    enum class Holds { OneLevel, WholePack };
    /// What the export dialog shows of it.
    enum class Preview { Text, Program, Game, Tiles, Pages, Cards, Guide };

    /// As in --format.
    QString name;
    /// With no dot. Where formats share one, the first in the table is its default.
    QString extension;
    LaterText title;
    /// Answers "What does your class use?".
    LaterText audience;
    /// What a teacher does with the file.
    LaterText nextStep;
    /// Gets a pack of one level if it holds only one. Throws FileError.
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
    /// What File > Print puts on paper. Null for a format that is not for printing.
    Booklet (*pages)(const Pack& pack, const WriteOptions& options) = nullptr;
    /// Throws as `write` would for a pack that is too large, but at once. Null where `write` is quick to
    /// tell.
    void (*refuseOversized)(const Pack& pack, const WriteOptions& options) = nullptr;
    /// For a format that does not read back as its pack: whether we made this file.
    bool (*isOurs)(const QByteArray& bytes) = nullptr;
    /// The mark of a file that this format can rewrite without losing anything. Most have none.
    bool ReadResult::*rewrites = nullptr;

    /// It has words for pupils.
    bool takesLanguage() const { return holdsGames || drawsText; }
};

std::span<const Format> allFormats();
/// Null if there is none.
const Format* formatNamed(const QString& name);
const Format* formatForFileName(const QString& fileName);

/// The editor's own document, and the export that holds a bit of everything.
const Format& packFormat();
const Format& bundleFormat();
/// Put Level into Scratch Project. It needs a project as well, so it has no `write` and is not in the table.
const Format& scratchInsertFormat();
/// Saves the pages of `printed` as one PDF, where there is no printer. The command line does not offer it.
const Format& printedPagesFormat(const Format& printed);

} // namespace garden
