#include "editor/exporting/bundle_writer.h"

#include "editor/base/archive.h"
#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/job.h"
#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/exporting/game_writers.h"
#include "editor/packs/level_text.h"
#include "editor/packs/pack_file.h"
#include "editor/paper/handouts.h"
#include "editor/paper/puzzle_words.h"
#include "editor/render/board_painter.h"
#include "editor/scratch/scratch_writer.h"

namespace garden {
namespace {

struct BundleExtra {
    Output (*write)(const Pack& pack, const WriteOptions& options);
    bool isGame;
    QString fileName;
    LaterText use;
};

Pack playableLevelsOf(const Pack& pack) {
    Pack playable = pack.withLevels({});
    std::ranges::copy_if(pack.levels, std::back_inserter(playable.levels),
                         [](const SharedLevel& level) { return !isBroken(*level); });
    return playable;
}

/// The games and the hand-outs, as far as they can be made.
QList<BundleExtra> bundleExtras(const Pack& pack, bool withGames, bool withHandouts) {
    QList<BundleExtra> extras;
    const QString stem = packFileStem(pack);
    if (withGames) {
        extras
            << BundleExtra{writeWebGame, true, stem + ".html",
                           Text::later(
                               "To play now: open %1 in a browser. You can draw your own level there too.")}
            << BundleExtra{writeScratchProject, true, stem + ".sb3",
                           Text::later("The game in Scratch: choose File, then Load from your computer, and "
                                       "pick %1.")}
            << BundleExtra{writePygameGame, true, stem + ".py",
                           Text::later("The game in Python: run %1. It needs pygame.")}
            << BundleExtra{writeTurtleGame, true, stem + bundleTurtleSuffix + ".py",
                           Text::later("The game in Python without pygame: run %1.")};
    }
    if (withHandouts) {
        extras << BundleExtra{writeHandoutsPdf, false, stem + ".pdf",
                              pack.hasPuzzle()
                                  ? Text::later("To print: %1 has level cards, blank grids, and sheets "
                                                "for writing each puzzle's moves.")
                                  : Text::later("To print: %1 has level cards and blank grids.")};
    }
    return extras;
}

QStringList startHereLines(const Pack& pack, const QList<BundleExtra>& extras, Language language) {
    const InLanguage forClass(language);
    QStringList lines{packTitle(pack).simplified(), {}};
    for (const BundleExtra& extra : extras)
        lines << extra.use().arg(extra.fileName);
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
        lines << "    " + describeStarts(level);
        if (level.isPuzzle()) {
            lines << "    " + describePuzzleTask(level, pack.pictures) + ' ' +
                         Text::tr("This puzzle's text and picture have only its tiles.")
                  << "    " + describeApplePlaces(level).replace(QChar::Nbsp, ' ');
        }
        if (!level.hint.empty())
            lines << "    " + Text::tr("Hint: %1").arg(toQString(level.hint).simplified());
        // The whole class reads this, so it does not say what is wrong. The teacher is told in a note.
        if (isBroken(level))
            lines << "    " + Text::tr("This one is not in the games.");
    }
    return lines;
}

NamedFile makeBundleExtra(const BundleExtra& extra, const Pack& pack, WriteOptions options,
                          QList<Note>& notes) {
    // Pupils get the bundle, and a level's card is the answer to its exercises.
    options.handouts.parts = {HandoutPart::Cards, HandoutPart::BlankGrids, HandoutPart::WriteTheMoves};
    const Output output = extra.write(pack, options);
    // The two Python games say the same of a story.
    for (const Note& note : output.notes) {
        if (!notes.contains(note))
            notes << note;
    }
    return {extra.fileName, output.bytes};
}

} // namespace

void refuseOversizedBundle(const Pack& pack) {
    qint64 cells = 0;
    for (const SharedLevel& level : pack.levels)
        cells += level->grid.cellCount();
    if (cells > limits::cellsInBundle) {
        throw FileError(
            Text::later("These levels have %1 cells. To stay within the limit of 256 MiB, a bundle "
                        "takes at most %2. Split the pack, or export one kind of game.")
                .arg(cells)
                .arg(limits::cellsInBundle));
    }
}

QString bundleGuide(const Pack& pack, Language language) {
    const bool withGames =
        !std::ranges::all_of(pack.levels, [](const SharedLevel& level) { return isBroken(*level); });
    return startHereLines(pack, bundleExtras(pack, withGames, true), language).join('\n');
}

Output writeBundle(const Pack& pack, const WriteOptions& options) {
    refuseOversizedBundle(pack);
    Output output;
    const Pack playable = playableLevelsOf(pack);
    const bool withHandouts = canDrawText();
    const QList<BundleExtra> extras = bundleExtras(pack, !playable.levels.empty(), withHandouts);
    QList<NamedFile> files{
        {bundleGuideName, (startHereLines(pack, extras, options.language).join("\r\n") + "\r\n").toUtf8()},
        {packFileStem(pack) + ".snakepack", packFileBytes(pack)}};

    // The pictures count as one stage, and each extra as another.
    const int stages = static_cast<int>(extras.size()) + 1;
    WriteOptions staged = withPuzzlesSolved(pack, options);
    for (int stage = 0; stage < extras.size(); ++stage) {
        staged.progress = options.progress.stage(stage, stages);
        staged.progress.step(0, 1);
        files << makeBundleExtra(extras[stage], extras[stage].isGame ? playable : pack, staged, output.notes);
    }
    if (!withHandouts)
        output.notes << Note{Text::later("The hand-outs are left out, because no font is installed.")};

    std::vector<QByteArray> pictures(pack.levels.size());
    forEachWithProgress(pack.levelCount(), options.progress.stage(stages - 1, stages), [&](int index) {
        pictures[index] = pngBytes(levelPicture(*pack.levels[index], pack.pictures));
    });
    for (int index = 0; index < pack.levelCount(); ++index) {
        const Level& level = *pack.levels[index];
        files << NamedFile{levelFileStem(pack, index) + ".txt", levelText(level.grid)}
              << NamedFile{levelFileStem(pack, index) + ".png", std::move(pictures[index])};
        if (isBroken(level))
            output.notes << Note{
                Text::later("%1 The games leave it out.").arg(describeBrokenLevel(level, index))};
        if (const std::optional<Note> warning = endlessLevelNote(pack, index))
            output.notes << *warning;
    }
    output.bytes = zipFiles(std::move(files), options.progress);
    return output;
}

} // namespace garden
