#include "editor/scratch/scratch_writer.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"
#include "editor/scratch/cards.h"
#include "editor/scratch/pack_list.h"
#include "editor/scratch/project_builder.h"

#include <QJsonArray>

#include <climits>

namespace garden::scratch {
namespace {

class MarkedText {
public:
    /// `names` are the variables and lists that the scripts can use.
    MarkedText(const QString& text, bool isForTwo, QStringList names)
        : m_lines(text.split('\n')), m_isForTwo(isForTwo), m_names(std::move(names)) {}

    QString expanded() {
        const QStringList lines = takeUpToEnd();
        if (!m_lines.isEmpty())
            rejectScript("nothing to close", m_lines.first());
        return lines.join('\n');
    }

private:
    QStringList takeUpToEnd() {
        QStringList lines;
        while (!m_lines.isEmpty() && m_lines.first() != "#end") {
            const QString line = m_lines.takeFirst();
            if (!line.startsWith('#')) {
                lines << line;
                continue;
            }
            lines << underMark(line, takeUpToEnd());
            if (m_lines.isEmpty())
                rejectScript("no #end", line);
            m_lines.removeFirst();
        }
        return lines;
    }

    QStringList underMark(const QString& mark, const QStringList& lines) const {
        if (mark == "#for one" || mark == "#for two")
            return m_isForTwo == (mark == "#for two") ? lines : QStringList();
        if (mark != "#every snake" && mark != "#own")
            rejectScript("unknown mark", mark);
        if (!m_isForTwo)
            return lines;
        // A script cannot choose a list by its name, so the lines that touch a snake's own need a branch.
        if (mark == "#own")
            return QStringList{"if <(player) = (1)> then"} << lines << "else" << forSecondSnake(lines)
                                                           << "end";
        return QStringList{"set [player v] to (0)", "repeat (players)", "change [player v] by (1)"} << lines
                                                                                                    << "end";
    }

    /// With xs2 for xs, and so on for each name that has such a twin.
    QStringList forSecondSnake(QStringList lines) const {
        for (const QString& twin : m_names) {
            if (twin.endsWith('2')) {
                lines.replaceInStrings('(' + twin.chopped(1) + ')', '(' + twin + ')');
                lines.replaceInStrings('[' + twin.chopped(1) + " v]", '[' + twin + " v]");
            }
        }
        return lines;
    }

    QStringList m_lines;
    bool m_isForTwo;
    QStringList m_names;
};

} // namespace

SpriteSource parseGameSprite(const QString& text, bool isForTwo, const SpriteSource& stage) {
    const SpriteSource declared = parseSprite(text);
    const QStringList names = stage.variables + stage.lists + declared.variables + declared.lists;
    return parseSprite(MarkedText(text, isForTwo, names).expanded());
}

} // namespace garden::scratch

namespace garden {
namespace {

constexpr qsizetype scratchListItems = 200'000;
constexpr qsizetype scratchWebsiteJsonBytes = 5'000'000;
constexpr qsizetype scratchBubbleLetters = 330;

/// The variable that shows the running total. A monitor shows its variable's name, and mice are no apples.
QString totalVariable(const Pack& pack) {
    const bool hasMice = std::ranges::any_of(
        pack.levels, [](const SharedLevel& level) { return level->rules.food == Food::Mouse; });
    return hasMice ? "eaten" : "apples";
}

scratch::ProjectBuilder gameSprites(const Pack& pack, Language language) {
    const InLanguage forClass(language);
    const bool isForTwo = pack.hasLevelForTwo();
    const scratch::SpriteSource stage = scratch::parseGameSprite(scratch::scriptResource("stage"), isForTwo);
    // Each file starts a column of the code area.
    const auto sprite = [&](const QStringList& files, const QStringList& filesForTwo = {}) {
        QStringList texts;
        for (const QString& name : isForTwo ? files + filesForTwo : files)
            texts << scratch::scriptResource(name).replace("{total}", totalVariable(pack));
        return scratch::parseGameSprite(texts.join("\n---\n"), isForTwo, stage);
    };
    scratch::ProjectBuilder project(stage, scratch::backdrops());
    project.addSprite("Snake",
                      sprite({"snake-clock", "snake-step", "snake-keys", "snake-drawing", "snake-loading",
                              "snake-settings"},
                             {"snake-players", "snake-rounds"}),
                      isForTwo ? scratch::snakeCostumes() + scratch::secondSnakeCostumes()
                               : scratch::snakeCostumes());
    project.addSprite("Wall", sprite({"wall"}), scratch::wallCostumes());
    project.addSprite("Food", sprite({"food"}), scratch::foodCostumes());
    project.addSprite("Card", sprite({"card"}, {"card-rounds"}), scratch::cardCostumes(pack), true);
    return project;
}

QJsonObject gameData(const Pack& pack, const QStringList& packList, const WriteOptions& options) {
    const InLanguage forClass(options.language);
    const Level& first = *pack.levels.front();
    QJsonObject data{{"pack", QJsonArray::fromStringList(packList)},
                     {"level", QJsonArray::fromStringList(gridRows(first.grid))},
                     {"level no", 1},
                     {"last words", eatenInAll(pack).section("%1", 0, 0)},
                     {"goal", first.rules.goal},
                     {"fixed seed", options.seed.value_or(0)}};
    if (pack.hasLevelForTwo())
        data["sayings"] = QJsonArray::fromStringList(scratch::roundSayings());
    return data;
}

QList<scratch::Monitor> gameMonitors(const Pack& pack) {
    // On a level for two, the snakes' scores take the places of the score and the total.
    const QRect leftScore(134, 2, 0, 0);
    const QRect rightScore(358, 2, 0, 0);
    const bool startsWithTwo = pack.levels.front()->isForTwo();
    QList<scratch::Monitor> monitors{
        {"level no", {4, 2, 0, 0}},  {"score", leftScore, startsWithTwo},
        {"goal", {250, 2, 0, 0}},    {totalVariable(pack), rightScore, startsWithTwo},
        {"pack", {4, 32, 240, 320}}, {"level", {270, 32, 200, 320}}};
    if (pack.hasLevelForTwo())
        monitors << scratch::Monitor{"Blue", leftScore, !startsWithTwo}
                 << scratch::Monitor{"Orange", rightScore, !startsWithTwo};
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
        if (isTooFastForScratch(level.rules, level.grid)) {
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
    const QStringList items = scratch::packListItems(pack);
    if (items.size() > scratchListItems)
        throw FileError(Text::later(
            "These levels need more than the 200,000 lines that a Scratch list holds. Split the pack."));

    scratch::ProjectBuilder project = gameSprites(pack, options.language);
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
