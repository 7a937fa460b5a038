#include "editor/kit/step_values.h"

#include "editor/base/language.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"
#include "editor/scratch/pack_list.h"

namespace garden::kit {
namespace {

/// The column or row of the snake's next part, while `set up` adds them one by one.
QString nextPartBlock(int head, int way, const QString& list) {
    if (way == 0)
        return QString("(%1)").arg(head);
    return QString("((%1) %2 (length of [%3 v]))").arg(QString::number(head), way > 0 ? "-" : "+", list);
}

/// What ends the names of a snake's lists: xs, or xs2.
QString nameEnding(Player player) {
    return player == Player::First ? "" : "2";
}

/// The values that `set up` lays a snake with, under the four names given.
QHash<QString, QString> scratchStart(const Level& level, Player player, const std::array<QString, 4>& names) {
    const garden::Start& start = level.startOf(player);
    const Cell way = moved({}, start.heading);
    return {{names[0], QString::number(scratchDirection(start.heading))},
            {names[1], QString::number(start.length)},
            {names[2], nextPartBlock(start.head.column, way.column, "xs" + nameEnding(player))},
            {names[3], nextPartBlock(start.head.row, way.row, "ys" + nameEnding(player))}};
}

QString pythonList(const Level& level, int Cell::*part, Player player = Player::First) {
    return '[' + numbersOf(startCells(level.grid, level.startOf(player)), part) + ']';
}

QString pythonStarts(const Level& level) {
    QStringList starts;
    for (const Player player : level.players()) {
        const Cell way = moved({}, level.startOf(player).heading);
        starts << QString(R"("xs%1": %2, "ys%1": %3, "way%1": (%4, %5))")
                      .arg(nameEnding(player), pythonList(level, &Cell::column, player),
                           pythonList(level, &Cell::row, player), QString::number(way.column),
                           QString::number(way.row));
    }
    return starts.join(",\n     ");
}

QString pythonRows(const Grid& grid, int indent) {
    return '"' + gridRows(grid).join("\",\n" + QString(indent, ' ') + '"') + '"';
}

/// Each line holds a row, so that a long pack does not make a long program.
QString pythonLevels(const std::vector<SharedLevel>& levels) {
    QStringList entries;
    for (const SharedLevel& level : levels) {
        const QString name = levelReference(*level, static_cast<int>(entries.size()))().simplified().removeIf(
            [](QChar letter) { return !letter.isPrint() && !letter.isSurrogate(); });
        entries << QString("    # %1\n    {\"rows\": [%2], %3, \"goal\": %4},")
                       .arg(name, pythonRows(level->grid, 14), pythonStarts(*level),
                            QString::number(kitGoal(*level)));
    }
    return "levels = [\n" + entries.join('\n') + "\n]";
}

/// Other languages need more room on the line under the garden, and pygame's own font has no Chinese.
QString pygameFont() {
    if (currentLanguage() == Language::Chinese)
        return R"(SysFont("microsoftyahei,hiraginosansgb,notosanscjksc,wenquanyimicrohei", 16))";
    return currentLanguage() == Language::English ? "Font(None, 26)" : "Font(None, 21)";
}

} // namespace

QHash<QString, QString> stepValues(KitCode code, const KitLevels& levels) {
    const Level& level = levels.first();
    const Rules& rules = levels.rules();
    const Cell way = moved({}, level.start.heading);
    QHash<QString, QString> values{{"gap", asTyped(rules.gapMs)},
                                   {"speedUp", asTyped(rules.speedupMs)},
                                   {"floor", asTyped(std::min(rules.minGapMs, rules.gapMs))}};
    if (code == KitCode::Scratch) {
        values.insert(scratchStart(level, Player::First, {"way", "length", "nextColumn", "nextRow"}));
        values.insert(scratchStart(levels.forTwo(), Player::First,
                                   {"blueWay", "blueLength", "blueNextColumn", "blueNextRow"}));
        values.insert(scratchStart(levels.forTwo(), Player::Second,
                                   {"orangeWay", "orangeLength", "orangeNextColumn", "orangeNextRow"}));
        values.insert({{"goal", QString::number(kitGoal(level))},
                       {"duelGoal", QString::number(kitGoal(levels.forTwo()))},
                       {"food", rules.food == Food::Mouse ? "mouse" : "apple"}});
    } else {
        values.insert({{"xs", pythonList(level, &Cell::column)},
                       {"ys", pythonList(level, &Cell::row)},
                       {"dx", QString::number(way.column)},
                       {"dy", QString::number(way.row)},
                       {"font", pygameFont()},
                       {"level", "level = [\n    " + pythonRows(level.grid, 4) + ",\n]"},
                       {"plainLevels", pythonLevels(levels.at(Levels))},
                       {"levels", pythonLevels(levels.at(Portals))},
                       {"levelForTwo", pythonLevels(levels.at(TwoSnakes))}});
    }
    return values;
}

QList<LevelList> listsFilledAt(Step step, const KitLevels& levels) {
    const auto fileName = [step](const QString& list) {
        return QString("lists/%1-%2.txt").arg(step).arg(list);
    };
    if (step == Walls || step == TwoSnakes)
        return {{"level", gridRows(levels.at(step).front()->grid), fileName("level")}};
    if (step != Levels && step != Portals)
        return {};
    QStringList rows;
    QStringList starts;
    int number = 0;
    for (const SharedLevel& level : levels.at(step)) {
        rows << scratch::headingLine(++number) << gridRows(level->grid);
        starts << "start" + QString::number(number);
        for (const int value : {kitGoal(*level), scratchDirection(level->start.heading), level->start.length})
            starts << QString::number(value);
        for (const Cell cell : startCells(level->grid, level->start))
            starts << QString::number(cell.column) << QString::number(cell.row);
    }
    QList<LevelList> lists{{"levels", rows, fileName("levels")}};
    if (levels.hasOwnStarts())
        lists << LevelList{"starts", starts, fileName("starts")};
    return lists;
}

QString numbersOf(const std::vector<Cell>& cells, int Cell::*part) {
    QStringList numbers;
    for (const Cell cell : cells)
        numbers << QString::number(cell.*part);
    return numbers.join(", ");
}

QString asTyped(int milliseconds) {
    return QString::number(milliseconds / 1000.0);
}

int scratchDirection(Heading heading) {
    switch (heading) {
    case Heading::Right: return 90;
    case Heading::Down: return 180;
    case Heading::Left: return -90;
    case Heading::Up: break;
    }
    return 0;
}

} // namespace garden::kit
