#include "editor/formats/format.h"

#include "editor/formats/bundle/bundle_writer.h"
#include "editor/formats/games/game_writers.h"
#include "editor/formats/handouts/handouts.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/formats/picture/level_picture.h"
#include "editor/formats/scratch/scratch_writer.h"
#include "editor/formats/snippets/snippets.h"
#include "editor/formats/text/level_text.h"
#include "editor/formats/tiled/tiled_writer.h"
#include "editor/messages/text.h"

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

} // namespace

std::span<const Format> allFormats() {
    using Holds = Format::Holds;
    using Kind = Format::Kind;
    static const std::vector<Format> formats{
        {"zip", "zip", Holds::WholePack, Kind::Bundle, Text::tr("Class bundle"),
         Text::tr("A bit of everything"),
         Text::tr("Share this file with your class. Pupils unzip it and open \"Start here\"."), writeBundle},
        {"scratch", "sb3", Holds::WholePack, Kind::Game, Text::tr("Scratch project"), Text::tr("Scratch"),
         Text::tr(
             "In Scratch, pupils choose File, then Load from your computer, and pick this file. The green "
             "flag starts the game."),
         writeScratchProject},
        {"pygame", "py", Holds::WholePack, Kind::Game, Text::tr("Pygame game"),
         Text::tr("Python with pygame"),
         Text::tr("Pupils open this file in Thonny, Mu or IDLE, and run it. The levels are at the top, ready "
                  "to change. If pygame is missing, the game says how to get it."),
         writePygameGame},
        {"turtle", "py", Holds::WholePack, Kind::Game, Text::tr("Turtle game"), Text::tr("Python on its own"),
         Text::tr("Pupils open this file in Thonny, Mu or IDLE, and run it. There is nothing to install. The "
                  "levels are at the top, ready to change."),
         writeTurtleGame},
        {"html", "html", Holds::WholePack, Kind::Game, Text::tr("Web page"), Text::tr("Only a browser"),
         Text::tr(
             "Share this file. Pupils download it and open it, with no internet needed. Under \"Draw your "
             "own\" they can paint a level and hand it in."),
         writeWebGame},
        {"pdf", "pdf", Holds::WholePack, Kind::Handouts, Text::tr("Hand-outs"), Text::tr("Paper and pencils"),
         Text::tr(
             "Open this file and print it, in colour or in black and white. Cut along the dashed lines."),
         writeHandoutsPdf},
        {"text", "txt", Holds::OneLevel, Kind::Text, Text::tr("Level text"),
         Text::tr("Their own Scratch game"),
         Text::tr(
             "In Scratch, right-click the list \"level\" on the stage, choose import, and pick this file."),
         [](const Pack& pack, const WriteOptions&) { return Output{levelText(pack.levels[0]->grid)}; }},
        {"blocks", "txt", Holds::OneLevel, Kind::Text, Text::tr("Scratch blocks"),
         Text::tr("Blocks to copy by hand"),
         Text::tr("Show these lines to the class. Pupils build the same blocks, and paste a row into each."),
         writeSnippet<blocksSnippet>},
        {"list", "txt", Holds::OneLevel, Kind::Text, Text::tr("Python list"),
         Text::tr("Their own Python game"),
         Text::tr("Pupils paste these lines into their own Python or JavaScript."),
         writeSnippet<listSnippet>},
        {"png", "png", Holds::OneLevel, Kind::Picture, Text::tr("Picture"), Text::tr("Slides or a backdrop"),
         Text::tr("In Scratch, choose Upload Backdrop and pick this file. It also goes into slides."),
         [](const Pack& pack, const WriteOptions&) { return Output{PictureWriter().png(*pack.levels[0])}; }},
        {"csv", "csv", Holds::OneLevel, Kind::Text, Text::tr("CSV table"), Text::tr("A spreadsheet"),
         Text::tr("Open this file in Excel, Google Sheets or LibreOffice. Snake Garden can read it back."),
         writeSnippet<csvSnippet>},
        {"tiled", "tmx", Holds::OneLevel, Kind::Picture, Text::tr("Tiled map"),
         Text::tr("The Tiled map editor"),
         Text::tr("Open this file in Tiled. Keep the picture of the tiles in the same folder."),
         writeTiledMap},
        {"pack", "snakepack", Holds::WholePack, Kind::Text, Text::tr("Snake Garden pack"),
         Text::tr("Snake Garden"), Text::tr("Anyone with Snake Garden can open this file and change it."),
         [](const Pack& pack, const WriteOptions&) { return Output{packFileBytes(pack)}; }},
    };
    return formats;
}

const Format* formatNamed(const QString& name) {
    return firstFormat([&](const Format& format) { return format.name == name; });
}

const Format* formatForFileName(const QString& fileName) {
    const QString extension = QFileInfo(fileName).suffix().toLower();
    return firstFormat([&](const Format& format) { return format.extension == extension; });
}

} // namespace garden
