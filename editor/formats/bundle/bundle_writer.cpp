#include "editor/formats/bundle/bundle.h"

#include "editor/formats/io/archive.h"
#include "editor/formats/io/file_names.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/formats/picture/level_picture.h"
#include "editor/formats/text/level_text.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

namespace garden {
namespace {

QByteArray startHereText(const Pack& pack) {
    QStringList lines{
        packTitle(pack),
        {},
        Text::tr("Each level comes as text (.txt) and as a picture (.png)."),
        Text::tr("In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of "
                 "portals."),
        {},
        Text::tr(
            "In Scratch: tick your list \"level\" to show it on the stage, right-click it, choose import, "
            "and pick a level's text. The picture can be your backdrop."),
        Text::tr("In Python: level = open(\"%1.txt\").read().split()").arg(levelFileStem(pack, 0)),
        Text::tr("In Snake Garden: open %1.snakepack to play or change the levels.").arg(packFileStem(pack)),
        {},
    };
    for (int index = 0; index < pack.levelCount(); ++index) {
        const Level& level = *pack.levels[index];
        lines << levelFileStem(pack, index) + ": " + levelTitle(level, index).simplified();
        lines << "    " + Text::tr("The snake starts at %1, heading %2.")
                              .arg(describeCell(level.start.head), describeHeading(level.start.heading));
        if (!level.hint.empty())
            lines << "    " + Text::tr("Hint: %1").arg(toQString(level.hint).simplified());
        if (isBroken(level))
            lines << "    " + Text::tr("It cannot be played yet. %1").arg(describeProblems(level));
    }
    return (lines.join("\r\n") + "\r\n").toUtf8();
}

} // namespace

Output writeBundle(const Pack& pack, const WriteOptions& options) {
    Output output;
    QList<NamedFile> files{{"Start here.txt", startHereText(pack)},
                           {packFileStem(pack) + ".snakepack", packFileBytes(pack)}};
    PictureWriter pictures;
    for (int index = 0; index < pack.levelCount(); ++index) {
        options.onProgress(index, pack.levelCount());
        const Level& level = *pack.levels[index];
        files << NamedFile{levelFileStem(pack, index) + ".txt", levelText(level.grid)}
              << NamedFile{levelFileStem(pack, index) + ".png", pictures.png(level)};
        if (isBroken(level))
            output.notes << Note{describeBrokenLevel(level, index)};
        if (const QString warning = endlessLevelWarning(pack, index); !warning.isEmpty())
            output.notes << Note{warning};
    }
    output.bytes = zipFiles(files);
    return output;
}

} // namespace garden
