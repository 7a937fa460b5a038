#include "editor/scratch/scratch_writer.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"
#include "editor/render/scenery.h"
#include "editor/scratch/cards.h"
#include "editor/scratch/kept_variables.h"
#include "editor/scratch/pack_list.h"
#include "editor/scratch/project_builder.h"
#include "editor/scratch/script_marks.h"
#include "editor/scratch/story_cards.h"

#include <QJsonArray>

#include <climits>

namespace garden {
namespace {

constexpr qsizetype scratchListItems = 200'000;
constexpr qsizetype scratchWebsiteJsonBytes = 5'000'000;
constexpr qsizetype scratchBubbleLetters = 330;

/// Beside the counters, in the strip along the top where no snake goes.
constexpr QPoint speakerPlace(225, 165);

/// The variable that shows the running total. A monitor shows its variable's name, and other food is no
/// apples.
QString totalVariable(const Pack& pack) {
    const bool hasOnlyApples = std::ranges::all_of(pack.levels, [&](const SharedLevel& level) {
        return namedFood(*level, pack.pictures) == Food::Apple;
    });
    return hasOnlyApples ? "apples" : "eaten";
}

scratch::GameParts gamePartsFor(const Pack& pack) {
    return {.forTwo = pack.hasLevelForTwo(),
            .forPuzzles = pack.hasPuzzleOrSteering(),
            .forStory = !pack.opening.empty() || !pack.ending.empty()};
}

scratch::ProjectBuilder gameSprites(const Pack& pack, const WriteOptions& options) {
    const InLanguage forClass(options.language);
    const scratch::GameParts parts = gamePartsFor(pack);
    const scratch::SpriteSource stage = scratch::parseGameSprite(scratch::scriptResource("stage"), parts);
    // Each file starts a column of the code area.
    const auto sprite = [&](const QStringList& files) {
        QStringList texts;
        for (const QString& name : files)
            texts << scratch::scriptResource(name);
        const QString text = texts.join("\n---\n")
                                 .replace("{total}", totalVariable(pack))
                                 .replace("{usual scenery}", usualScenery);
        return scratch::parseGameSprite(text, parts, stage);
    };
    QStringList snakeFiles{"snake-clock",   "snake-step",    "snake-keys",
                           "snake-drawing", "snake-loading", "snake-settings"};
    QStringList cardFiles{"card", "card-place"};
    QList<scratch::Costume> snakeCostumes = scratch::snakeCostumes(pack);
    // Its script for Enter must run before the others, or the key that opens the ending would also skip it.
    if (parts.forStory)
        snakeFiles << "snake-story";
    if (parts.forTwo) {
        snakeFiles << "snake-players"
                   << "snake-rounds";
        cardFiles << "card-rounds";
        snakeCostumes << scratch::secondSnakeCostumes();
    }
    if (parts.forPuzzles) {
        snakeFiles << "snake-puzzles"
                   << "snake-steering";
        snakeCostumes << scratch::faintFoodCostumes(pack);
    }
    scratch::ProjectBuilder project(stage, scratch::backdrops());
    project.addSprite("Snake", sprite(snakeFiles), snakeCostumes);
    project.giveSoundsToLastSprite(gameSounds());
    project.addSprite("Wall", sprite({"wall"}), scratch::wallCostumes(pack));
    project.addSprite("Food", sprite({"food"}), scratch::foodCostumes(pack));
    if (parts.forPuzzles) {
        project.addSprite("Bar", sprite({"bar"}), {scratch::barCostume()});
        project.addSprite("Number", sprite({"number"}), scratch::numberCostumes());
    }
    project.addSprite("Speaker", sprite({"speaker"}), scratch::speakerCostumes(options.startsWithSound), true,
                      speakerPlace);
    project.addSprite("Card", sprite(cardFiles), scratch::cardCostumes(pack), true);
    return project;
}

QJsonArray sceneriesList(const Pack& pack) {
    QJsonArray words;
    for (const Scenery* scenery : sceneriesOf(pack))
        words << scenery->word;
    return words;
}

/// Each food and scenery in which a puzzle's header may name the food, since a pupil can change both.
QJsonArray namedFoodsList(const Pack& pack) {
    QJsonArray items;
    Level level;
    for (const Scenery* scenery : sceneriesOf(pack)) {
        level.scenery = scenery->word;
        for (const auto& [food, word] : {std::pair(Food::Apple, "apple"), {Food::Mouse, "mouse"}}) {
            level.rules.food = food;
            if (namedFood(level, pack.pictures))
                items << QString("%1 %2").arg(word, scenery->word);
        }
    }
    return items;
}

QJsonObject gameData(const Pack& pack, const QStringList& packList, const WriteOptions& options) {
    const InLanguage forClass(options.language);
    const Level& first = *pack.levels.front();
    const scratch::GameParts parts = gamePartsFor(pack);
    QJsonObject data = scratch::keptVariables(pack);
    data["pack"] = QJsonArray::fromStringList(packList);
    data["level"] = QJsonArray::fromStringList(gridRows(first.grid));
    data["sceneries"] = sceneriesList(pack);
    data["level no"] = 1;
    data["last words"] = eatenInAll(pack).section("%1", 0, 0);
    data["goal"] = first.goal();
    data["fixed seed"] = options.seed.value_or(0);
    data["sound"] = options.startsWithSound ? "on" : "off";
    if (parts.forTwo)
        data["sayings"] = QJsonArray::fromStringList(scratch::roundSayings());
    if (parts.forPuzzles)
        data["named foods"] = namedFoodsList(pack);
    if (parts.forStory) {
        data["opening pages"] = scratch::storyPageCount(pack.opening);
        data["ending pages"] = scratch::storyPageCount(pack.ending);
    }
    return data;
}

QList<scratch::Monitor> gameMonitors(const Pack& pack) {
    // On a level for two, the snakes' scores take the places of the score and the total.
    const QRect leftScore(124, 2, 0, 0);
    const QRect rightScore(334, 2, 0, 0);
    const bool startsWithTwo = pack.levels.front()->isForTwo();
    QList<scratch::Monitor> monitors{
        {"level no", {4, 2, 0, 0}},  {"score", leftScore, startsWithTwo},
        {"goal", {234, 2, 0, 0}},    {totalVariable(pack), rightScore, startsWithTwo},
        {"pack", {4, 32, 240, 320}}, {"level", {270, 32, 200, 320}}};
    if (pack.hasLevelForTwo())
        monitors << scratch::Monitor{"Blue", leftScore, !startsWithTwo}
                 << scratch::Monitor{"Orange", rightScore, !startsWithTwo};
    if (gamePartsFor(pack).forPuzzles)
        monitors << scratch::Monitor{
            .name = "header", .box = {4, 3, 0, 0}, .isHidden = true, .isLarge = true};
    return monitors;
}

/// Refuses a broken level, and says what Scratch cannot do for the others.
QList<Note> checkLevelsForScratch(const Pack& pack, const WriteOptions& options) {
    refuseBrokenLevels(pack);
    QList<Note> notes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        options.progress.step(index, pack.levelCount());
        const Level& level = *pack.levels[index];
        if (toQString(level.name + ": " + level.hint).size() > scratchBubbleLetters) {
            notes << Note{Text::later("%1: Scratch shows only the first 330 letters of a name and its hint.")
                              .arg(levelReference(level, index))};
        }
        Rules rules = level.rules;
        rules.goal = level.goal();
        if (level.turning() != Turning::OnlyWhenSteered && isTooFastForScratch(rules, level.grid)) {
            notes << Note{
                Text::later("%1: Scratch makes at most 30 moves a second, so the snake will be slower there.")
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
    const QStringList items = scratch::packListItems(pack, solutionsOf(pack, options));
    if (items.size() > scratchListItems)
        throw FileError(Text::later(
            "These levels need more than the 200,000 lines that a Scratch list holds. Split the pack."));

    scratch::ProjectBuilder project = gameSprites(pack, options);
    const QByteArray json = project.projectJson(gameData(pack, items, options), gameMonitors(pack));
    if (json.size() > scratchWebsiteJsonBytes) {
        output.notes << Note{
            Text::later("This project is past the 5 MB that the Scratch website can save. It still opens "
                        "and plays; to share it there, split the pack.")};
    }
    output.bytes = project.zipped(json);
    return output;
}

} // namespace garden
