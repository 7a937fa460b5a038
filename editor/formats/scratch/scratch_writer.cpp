#include "editor/formats/scratch/scratch_writer.h"

#include "editor/formats/scratch/costumes.h"
#include "editor/formats/scratch/pack_list.h"
#include "editor/formats/scratch/project_builder.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QJsonArray>

#include <climits>

namespace garden {
namespace {

constexpr qsizetype scratchListItems = 200'000;
constexpr qsizetype scratchWebsiteJsonBytes = 5'000'000;
constexpr qsizetype scratchBubbleLetters = 330;

/// Each file starts a column of the code area.
scratch::SpriteSource spriteFromFiles(const QStringList& names) {
    QStringList texts;
    for (const QString& name : names)
        texts << scratch::scriptResource(name);
    return scratch::parseSprite(texts.join("\n---\n"));
}

QList<scratch::Monitor> gameMonitors(const Pack& pack) {
    // A monitor shows its variable's name, and mice are no apples.
    const bool hasMice = std::ranges::any_of(
        pack.levels, [](const SharedLevel& level) { return level->rules.food == Food::Mouse; });
    return {{"level no", {4, 2, 0, 0}},  {"score", {134, 2, 0, 0}},
            {"goal", {250, 2, 0, 0}},    {hasMice ? "eaten" : "apples", {358, 2, 0, 0}},
            {"pack", {4, 32, 240, 320}}, {"level", {270, 32, 200, 320}}};
}

/// Refuses a broken level, and says what Scratch cannot do for the others.
QList<Note> checkLevelsForScratch(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    QList<Note> notes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        options.progress.step(index, pack.levelCount());
        const Level& level = *pack.levels[index];
        if (toQString(level.name + ": " + level.hint).size() > scratchBubbleLetters) {
            notes << Note{Text::tr("%1: Scratch shows only the first 330 letters of a name and its hint.")
                              .arg(levelReference(level, index))};
        }
        if (isTooFastForScratch(level.rules, level.grid)) {
            notes << Note{
                Text::tr("%1: Scratch makes at most 30 moves a second, so the snake will be slower there.")
                    .arg(levelReference(level, index))};
        }
    }
    return notes;
}

} // namespace

bool isTooFastForScratch(const Rules& rules, const Grid& grid) {
    constexpr int frameMs = 33;
    const int lastScore = std::min(rules.goal > 0 ? rules.goal - 1 : INT_MAX, grid.cellCount());
    return rules.gapMsAt(lastScore) < frameMs;
}

Output writeScratchProject(const Pack& pack, const WriteOptions& options) {
    Output output{.notes = checkLevelsForScratch(pack, options)};
    const QStringList items = scratch::packListItems(pack);
    if (items.size() > scratchListItems)
        throw FileError(Text::tr(
            "These levels need more than the 200,000 lines that a Scratch list holds. Split the pack."));

    scratch::ProjectBuilder project(spriteFromFiles({"stage"}), scratch::backdrops());
    project.addSprite("Snake",
                      spriteFromFiles({"snake-clock", "snake-step", "snake-keys", "snake-drawing",
                                       "snake-loading", "snake-settings"}),
                      scratch::snakeCostumes());
    project.addSprite("Wall", spriteFromFiles({"wall"}), scratch::wallCostumes());
    project.addSprite("Food", spriteFromFiles({"food"}), scratch::foodCostumes());
    project.addSprite("Card", spriteFromFiles({"card"}), scratch::cardCostumes(pack), true);
    const Level& first = *pack.levels.front();
    const QByteArray json = project.projectJson({{"pack", QJsonArray::fromStringList(items)},
                                                 {"level", QJsonArray::fromStringList(gridRows(first.grid))},
                                                 {"level no", 1},
                                                 {"last words", eatenInAll(pack).section("%1", 0, 0)},
                                                 {"goal", first.rules.goal},
                                                 {"fixed seed", options.seed.value_or(0)}},
                                                gameMonitors(pack));
    if (json.size() > scratchWebsiteJsonBytes) {
        output.notes << Note{
            Text::tr("This project is past the 5 MB that the Scratch website can save. It still opens "
                     "and plays; to share it there, split the pack.")};
    }
    output.bytes = project.zipped(json);
    return output;
}

} // namespace garden
