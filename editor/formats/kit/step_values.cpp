#include "editor/formats/kit/step_values.h"

#include "editor/formats/scratch/pack_list.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/level_messages.h"

namespace garden::kit {
namespace {

/// The column or row of the snake's next part, while `set up` adds them one by one.
QString nextPartBlock(int head, int way, const QString& list) {
    if (way == 0)
        return QString("(%1)").arg(head);
    return QString("((%1) %2 (length of [%3 v]))").arg(QString::number(head), way > 0 ? "-" : "+", list);
}

QString pythonList(const Level& level, int Cell::*part) {
    return '[' + numbersOf(startCells(level.grid, level.start), part) + ']';
}

QString pythonRows(const Grid& grid, int indent) {
    return '"' + gridRows(grid).join("\",\n" + QString(indent, ' ') + '"') + '"';
}

/// Each line holds a row, so that a long pack does not make a long program.
QString pythonLevels(const std::vector<SharedLevel>& levels) {
    QStringList entries;
    for (const SharedLevel& level : levels) {
        const Cell way = moved({}, level->start.heading);
        const QString name =
            levelReference(*level, static_cast<int>(entries.size())).simplified().removeIf([](QChar letter) {
                return !letter.isPrint() && !letter.isSurrogate();
            });
        entries
            << QString(
                   "    # %1\n    {\"rows\": [%2], \"xs\": %3, \"ys\": %4, \"way\": (%5, %6), \"goal\": %7},")
                   .arg(name, pythonRows(level->grid, 14), pythonList(*level, &Cell::column),
                        pythonList(*level, &Cell::row), QString::number(way.column), QString::number(way.row),
                        QString::number(kitGoal(*level)));
    }
    return "levels = [\n" + entries.join('\n') + "\n]";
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
        values.insert({{"way", QString::number(scratchDirection(level.start.heading))},
                       {"length", QString::number(level.start.length)},
                       {"nextColumn", nextPartBlock(level.start.head.column, way.column, "xs")},
                       {"nextRow", nextPartBlock(level.start.head.row, way.row, "ys")},
                       {"goal", QString::number(kitGoal(level))},
                       {"food", rules.food == Food::Mouse ? "mouse" : "apple"}});
    } else {
        values.insert({{"xs", pythonList(level, &Cell::column)},
                       {"ys", pythonList(level, &Cell::row)},
                       {"dx", QString::number(way.column)},
                       {"dy", QString::number(way.row)},
                       {"level", "level = [\n    " + pythonRows(level.grid, 4) + ",\n]"},
                       {"plainLevels", pythonLevels(levels.at(Levels))},
                       {"levels", pythonLevels(levels.at(Portals))}});
    }
    return values;
}

QList<LevelList> listsFilledAt(Step step, const KitLevels& levels) {
    const auto fileName = [step](const QString& list) {
        return QString("lists/%1-%2.txt").arg(step).arg(list);
    };
    if (step == Walls)
        return {{"level", gridRows(levels.first().grid), fileName("level")}};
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
