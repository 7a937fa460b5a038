#include "editor/exporting/format_table.h"

#include "editor/base/text.h"
#include "editor/exporting/bundle_writer.h"
#include "editor/exporting/game_writers.h"
#include "editor/exporting/tiled_writer.h"
#include "editor/kit/kit_levels.h"
#include "editor/kit/kit_writer.h"
#include "editor/packs/level_code.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "editor/paper/handouts.h"
#include "editor/render/board_painter.h"
#include "editor/scratch/scratch_writer.h"

#include <QFileInfo>

namespace garden {
namespace {

template <typename Matches>
const Format* firstFormat(Matches matches) {
    const auto found = std::ranges::find_if(allFormats(), matches);
    return found == allFormats().end() ? nullptr : &*found;
}

template <QString (*Snippet)(const Grid&)>
Output writeSnippet(const Pack& pack, const WriteOptions& /*options*/) {
    return {Snippet(pack.levels[0]->grid).toUtf8()};
}

/// A whole pack, ready for the class.
std::vector<Format> formatsToUse() {
    return {
        {.name = "zip",
         .extension = "zip",
         .title = Text::later("Class bundle"),
         .audience = Text::later("A bit of everything"),
         .nextStep =
             Text::later("Share this file with your class. Pupils unzip it and open \"Start here\".")
                 .then(Text::later(
                     "For iPads or a learning platform, choose File > Export, then \"Only a browser\".")),
         .write = writeBundle,
         .preview = Format::Preview::Guide,
         .holdsGames = true,
         .drawsText = true,
         .takesSound = true,
         .refuseOversized = refuseOversizedBundle},
        {.name = "kit",
         .extension = "zip",
         .title = Text::later("A lesson kit"),
         .audience = Text::later("Building Snake step by step"),
         .nextStep = Text::later(
             "Unzip this file and read notes.pdf, which has the plan and the answers. Print the cards and "
             "the questions, and share the folders with your class."),
         .write = writeKit,
         .preview = Format::Preview::Cards,
         .holdsGames = true,
         .drawsText = true,
         .takesCode = true,
         .pages = kitPages},
        {.name = "scratch",
         .extension = "sb3",
         .title = Text::later("Scratch project"),
         .audience = Text::later("Scratch"),
         .nextStep = Text::later(
             "In Scratch, pupils choose File, then Load from your computer, and pick this file. The green "
             "flag starts the game."),
         .write = writeScratchProject,
         .preview = Format::Preview::Game,
         .holdsGames = true,
         .refusesBrokenLevels = true,
         .takesSound = true},
        {.name = "pygame",
         .extension = "py",
         .title = Text::later("Pygame game"),
         .audience = Text::later("Python with pygame"),
         .nextStep = Text::later(
             "Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready "
             "to change. If pygame is missing, the game says how to get it."),
         .write = writePygameGame,
         .preview = Format::Preview::Program,
         .holdsGames = true,
         .refusesBrokenLevels = true,
         .takesSound = true},
        {.name = "turtle",
         .extension = "py",
         .title = Text::later("Turtle game"),
         .audience = Text::later("Python on its own"),
         .nextStep = Text::later(
             "Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The "
             "levels are at the top, ready to change."),
         .write = writeTurtleGame,
         .preview = Format::Preview::Program,
         .holdsGames = true,
         .refusesBrokenLevels = true},
        {.name = "html",
         .extension = "html",
         .title = Text::later("Web page"),
         .audience = Text::later("Only a browser"),
         .nextStep = Text::later(
             "You get the steps, and a few lines for the assignment. Under \"Draw your own\", pupils can "
             "paint a level and hand it in."),
         .write = writeWebGame,
         .preview = Format::Preview::Game,
         .holdsGames = true,
         .refusesBrokenLevels = true,
         .takesRoute = true,
         .takesSound = true},
        {.name = "pdf",
         .extension = "pdf",
         .title = Text::later("Hand-outs"),
         .audience = Text::later("Paper and pencils"),
         .nextStep = Text::later(
             "Open this file and print it, in colour or in black and white. Cut along the dashed lines."),
         .write = writeHandoutsPdf,
         .preview = Format::Preview::Pages,
         .drawsText = true,
         .takesSheets = true,
         .pages = handoutPages},
    };
}

/// Levels to take into other work.
std::vector<Format> formatsToBuildOn() {
    return {
        {.name = "text",
         .extension = "txt",
         .title = Text::later("Level text"),
         .audience = Text::later("Their own Scratch game"),
         .nextStep = Text::later(
             "In Scratch, right-click the list \"level\" on the stage, choose import, and pick this file."),
         .write = [](const Pack& pack,
                     const WriteOptions&) { return Output{levelText(pack.levels[0]->grid)}; },
         .holds = Format::Holds::OneLevel,
         .holdsOnlyTiles = true,
         .rewrites = &ReadResult::isBareRows},
        {.name = "into-scratch",
         .extension = "sb3",
         .title = Text::later("Put Level into Scratch Project"),
         .audience = Text::later("A project that you have"),
         .nextStep = Text::later(
             "Choose your Scratch project. You get a copy of it with this level in it, and your own "
             "file stays as it is."),
         .holds = Format::Holds::OneLevel,
         .preview = Format::Preview::Tiles},
        {.name = "blocks",
         .extension = "txt",
         .title = Text::later("Scratch blocks"),
         .audience = Text::later("Blocks to copy by hand"),
         .nextStep = Text::later(
             "Show these lines to the class. Pupils build the same blocks, and paste a row into each."),
         .write = writeSnippet<blocksSnippet>,
         .holds = Format::Holds::OneLevel,
         .holdsOnlyTiles = true},
        {.name = "list",
         .extension = "txt",
         .title = Text::later("Python list"),
         .audience = Text::later("Their own Python game"),
         .nextStep = Text::later("Pupils paste these lines into their own Python or JavaScript."),
         .write = writeSnippet<listSnippet>,
         .holds = Format::Holds::OneLevel,
         .holdsOnlyTiles = true},
        {.name = "code",
         .extension = "txt",
         .title = Text::later("Level code"),
         .audience = Text::later("A message or a form"),
         .nextStep = Text::later(
             "Paste this line into a message. On the web page, pupils paste it under \"Open a level\"."),
         .write = [](const Pack& pack,
                     const WriteOptions&) { return Output{levelCode(*pack.levels[0]).toLatin1() + '\n'}; },
         .holds = Format::Holds::OneLevel,
         .preview = Format::Preview::Line},
        {.name = "png",
         .extension = "png",
         .title = Text::later("Picture"),
         .audience = Text::later("Slides or a backdrop"),
         .nextStep =
             Text::later("In Scratch, choose Upload Backdrop and pick this file. It also goes into slides."),
         .write =
             [](const Pack& pack, const WriteOptions&) {
                 return Output{pngBytes(levelPicture(*pack.levels[0], pack.pictures))};
             },
         .holds = Format::Holds::OneLevel,
         .preview = Format::Preview::Tiles,
         .holdsOnlyTiles = true},
        {.name = "csv",
         .extension = "csv",
         .title = Text::later("CSV table"),
         .audience = Text::later("A spreadsheet"),
         .nextStep = Text::later(
             "Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back."),
         .write = writeSnippet<csvSnippet>,
         .holds = Format::Holds::OneLevel,
         .holdsOnlyTiles = true,
         .rewrites = &ReadResult::isBareRows},
        {.name = "tiled",
         .extension = "tmx",
         .title = Text::later("Tiled map"),
         .audience = Text::later("The Tiled map editor"),
         .nextStep =
             Text::later("Open this file in Tiled. Keep the picture of the tiles in the same folder."),
         .write = writeTiledMap,
         .holds = Format::Holds::OneLevel,
         .preview = Format::Preview::Tiles},
        {.name = "pack",
         .extension = "snakepack",
         .title = Text::later("Snake Garden pack"),
         .audience = Text::later("Snake Garden"),
         .nextStep = Text::later("Anyone with Snake Garden can open this file and change it."),
         .write = [](const Pack& pack,
                     const WriteOptions& options) { return Output{packFileBytes(pack, options.progress)}; },
         .rewrites = &ReadResult::isPackFile},
    };
}

} // namespace

std::span<const Format> allFormats() {
    static const std::vector<Format> formats = [] {
        std::vector<Format> all = formatsToUse();
        std::ranges::move(formatsToBuildOn(), std::back_inserter(all));
        return all;
    }();
    return formats;
}

std::vector<const Format*> writableFormats() {
    std::vector<const Format*> formats;
    for (const Format& format : allFormats()) {
        if (format.write != nullptr)
            formats.push_back(&format);
    }
    return formats;
}

const Format* formatNamed(const QString& name) {
    return firstFormat([&](const Format& format) { return format.name == name; });
}

const Format* formatForFileName(const QString& fileName) {
    const QString extension = QFileInfo(fileName).suffix().toLower();
    return firstFormat([&](const Format& format) { return format.extension == extension; });
}

std::optional<Note> noteOnApplesLeftOut(const Pack& pack, const LevelChoice& levels) {
    QList<int> puzzles;
    for (int index = 0; index < pack.levelCount(); ++index) {
        if (levels.includes(index) && pack.levels[index]->isPuzzle())
            puzzles << index;
    }
    if (puzzles.isEmpty())
        return std::nullopt;
    return Note{Text::later("This format holds only tiles, so it leaves out the numbered food of %1.")
                    .arg(kit::listOfLevels(pack.levels, puzzles))};
}

const Format& packFormat() {
    return *formatNamed("pack");
}

const Format& bundleFormat() {
    return *formatNamed("zip");
}

} // namespace garden
