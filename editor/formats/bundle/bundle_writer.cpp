#include "editor/formats/bundle/bundle_writer.h"

#include "editor/formats/handouts/handouts.h"
#include "editor/formats/io/archive.h"
#include "editor/formats/io/file_names.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/formats/picture/level_picture.h"
#include "editor/formats/text/level_text.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

namespace garden {
namespace {

struct BundleExtra {
    const Format* format;
    QString fileName;
    QString use;
};

Pack playableLevelsOf(const Pack& pack) {
    Pack playable{pack.title, pack.author};
    std::ranges::copy_if(pack.levels, std::back_inserter(playable.levels),
                         [](const SharedLevel& level) { return !isBroken(*level); });
    return playable;
}

/// The games and the hand-outs, as far as they can be made.
QList<BundleExtra> bundleExtras(const Pack& pack, bool withGames, bool withHandouts) {
    QList<BundleExtra> extras;
    const auto add = [&](const QString& name, const QString& use) {
        const Format* format = formatNamed(name);
        extras << BundleExtra{format, packFileStem(pack) + '.' + format->extension, use};
    };
    if (withGames) {
        add("html", Text::tr("To play now: open %1 in a browser. You can draw your own level there too."));
        add("scratch",
            Text::tr("The game in Scratch: choose File, then Load from your computer, and pick %1."));
        add("pygame", Text::tr("The game in Python: run %1. It needs pygame."));
    }
    if (withHandouts)
        add("pdf", Text::tr("To print: %1 has level cards, blank grids and exercises."));
    return extras;
}

QStringList startHereLines(const Pack& pack, const QList<BundleExtra>& extras) {
    QStringList lines{packTitle(pack).simplified(), {}};
    for (const BundleExtra& extra : extras)
        lines << extra.use.arg(extra.fileName);
    lines << QStringList{
        Text::tr("In Snake Garden: open %1.snakepack to play or change the levels.").arg(packFileStem(pack)),
        {},
        Text::tr("For your own game, each level comes as text (.txt) and as a picture (.png)."),
        Text::tr("In the text, . is grass, # is a wall, : is gravel, and two of one letter are a pair of "
                 "portals."),
        Text::tr(
            "In Scratch: tick your list \"level\" to show it on the stage, right-click it, choose import, "
            "and pick a level's text. The picture can be your backdrop."),
        Text::tr("In Python: level = open(\"%1.txt\").read().split()").arg(levelFileStem(pack, 0)),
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
            lines << "    " + Text::tr("It cannot be played yet, so the games leave it out. %1")
                                  .arg(describeProblems(level));
    }
    return lines;
}

NamedFile makeBundleExtra(const BundleExtra& extra, const Pack& pack, WriteOptions options,
                          QList<Note>& notes) {
    // Pupils get the bundle.
    options.handouts.parts.removeAll(HandoutPart::AnswerKey);
    const Output output = extra.format->write(pack, options);
    notes << output.notes;
    return {extra.fileName, output.bytes};
}

} // namespace

QString bundleGuide(const Pack& pack) {
    return startHereLines(pack, bundleExtras(pack, !playableLevelsOf(pack).levels.empty(), true)).join('\n');
}

Output writeBundle(const Pack& pack, const WriteOptions& options) {
    Output output;
    const Pack playable = playableLevelsOf(pack);
    const bool withHandouts = canDrawHandouts();
    const QList<BundleExtra> extras = bundleExtras(pack, !playable.levels.empty(), withHandouts);
    QList<NamedFile> files{{"Start here.txt", (startHereLines(pack, extras).join("\r\n") + "\r\n").toUtf8()},
                           {packFileStem(pack) + ".snakepack", packFileBytes(pack)}};

    // The pictures count as one stage, and each extra as another.
    constexpr int stepsInStage = 1000;
    const int steps = static_cast<int>(extras.size() + 1) * stepsInStage;
    int stage = 0;
    WriteOptions staged = options;
    staged.onProgress = [&](int done, int total) {
        options.onProgress(stage * stepsInStage + done * stepsInStage / std::max(total, 1), steps);
    };
    for (const BundleExtra& extra : extras) {
        staged.onProgress(0, 1);
        const bool isGame = extra.format->kind == Format::Kind::Game;
        files << makeBundleExtra(extra, isGame ? playable : pack, staged, output.notes);
        ++stage;
    }
    if (!withHandouts)
        output.notes << Note{Text::tr("The hand-outs are left out, because no font is installed.")};

    PictureWriter pictures;
    for (int index = 0; index < pack.levelCount(); ++index) {
        staged.onProgress(index, pack.levelCount());
        const Level& level = *pack.levels[index];
        files << NamedFile{levelFileStem(pack, index) + ".txt", levelText(level.grid)}
              << NamedFile{levelFileStem(pack, index) + ".png", pictures.png(level)};
        if (isBroken(level))
            output.notes << Note{
                Text::tr("%1 The games leave it out.").arg(describeBrokenLevel(level, index))};
        if (const QString warning = endlessLevelWarning(pack, index); !warning.isEmpty())
            output.notes << Note{warning};
    }
    output.bytes = zipFiles(files);
    return output;
}

} // namespace garden
