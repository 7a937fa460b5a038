#include "editor/document/typed_text.h"

#include "editor/base/text.h"
#include "editor/packs/rows.h"

#include <QSet>

#include <algorithm>

namespace garden {
namespace {

QStringList rowsOfText(const QString& text, const Grid& grid) {
    QStringList rows = text.split('\n');
    while (rows.size() > grid.height() && rows.last().trimmed().isEmpty())
        rows.removeLast();
    return rows;
}

/// A level is known by its lineage. In a pack that was loaded again, all levels are new: there it is the one
/// of its name, or else the one in its place.
std::optional<int> placeAfterEdit(int index, const Pack& before, const Pack& after) {
    QSet<const void*> old;
    for (const SharedLevel& level : before.levels)
        old << level.lineage();
    const SharedLevel& wanted = before.levels[index];
    const auto isSame = [&](const SharedLevel& level) { return level.lineage() == wanted.lineage(); };
    const auto isNew = [&](const SharedLevel& level) { return !old.contains(level.lineage()); };
    const auto isNamesake = [&](const SharedLevel& level) {
        return isNew(level) && level->name == wanted->name;
    };
    const auto inPlace = [&](const auto& test) {
        return index < after.levelCount() && test(after.levels[index]);
    };
    const auto find = [&](const auto& test) -> std::optional<int> {
        if (inPlace(test))
            return index;
        const auto found = std::ranges::find_if(after.levels, test);
        return found == after.levels.end() ? std::nullopt : std::optional<int>(found - after.levels.begin());
    };
    if (const std::optional<int> place = find(isSame))
        return place;
    if (const std::optional<int> place = find(isNamesake))
        return place;
    return inPlace(isNew) ? std::optional(index) : std::nullopt;
}

/// Rows that were as on the board take its new width, and all else stays.
QString textAfterResize(const QString& text, const Grid& before, const Grid& after) {
    QStringList typed = rowsOfText(text, before);
    if (typed.size() != before.height() || typed.size() != after.height())
        return text;
    const QStringList oldRows = gridRows(before);
    const QStringList newRows = gridRows(after);
    for (int row = 0; row < typed.size(); ++row) {
        if (typed[row] == oldRows[row])
            typed[row] = newRows[row];
    }
    return typed.join('\n');
}

} // namespace

QList<Note> faultsOfText(const QString& text, const Grid& grid) {
    const QStringList rows = rowsOfText(text, grid);
    QList<Note> faults;
    if (rows.size() != grid.height())
        faults << Note{Text::later("This level has %n rows, but the text has %1.", nullptr, grid.height())
                           .arg(rows.size())};
    for (int row = 1; row <= std::min<qsizetype>(rows.size(), limits::height.highest); ++row) {
        if (const std::optional<Note> fault = rowFault(rows[row - 1], row, grid.width()))
            faults << *fault;
    }
    return faults;
}

void retype(UnfinishedText& typed, const QString& before, const QString& after, qsizetype cursor) {
    // The texts alone cannot tell which # of "###" is the new one, nor that one was typed over another.
    const qsizetype growth = after.size() - before.size();
    const qsizetype fewestTyped = growth == 0 ? 1 : growth;
    const qsizetype start =
        std::min<qsizetype>(std::ranges::mismatch(after, before).in1 - after.begin(), cursor - fewestTyped);
    Cell cell{1, 1};
    for (qsizetype at = 0; at < cursor; ++at) {
        const bool isNewTile =
            at >= start && tileFromLetter(after[at].unicode()).value_or(Tile::Grass) != Tile::Grass;
        if (isNewTile && std::ranges::count(typed.painted, cell) > std::ranges::count(typed.typedOver, cell))
            typed.typedOver.push_back(cell);
        cell = after[at] == '\n' ? Cell{1, cell.row + 1} : Cell{cell.column + 1, cell.row};
    }
    typed.text = after;
}

void takeTypedRows(UnfinishedText& typed, Grid& grid) {
    if (rowsOfText(typed.text, grid).size() != grid.height())
        return;
    QStringList rows = typed.text.split('\n');
    for (int row = 1; row <= grid.height(); ++row) {
        QString& letters = rows[row - 1];
        if (rowFault(letters, row, grid.width()))
            continue;
        for (const Cell cell : typed.painted) {
            if (cell.row == row && (letters[cell.column - 1] == letterOf(Tile::Grass) ||
                                    std::ranges::count(typed.typedOver, cell) == 0))
                letters[cell.column - 1] = QLatin1Char(letterOf(grid.at(cell)));
        }
        std::erase_if(typed.painted, [&](Cell cell) { return cell.row == row; });
        std::erase_if(typed.typedOver, [&](Cell cell) { return cell.row == row; });
        for (int column = 1; column <= grid.width(); ++column)
            grid.set({column, row}, *tileFromLetter(letters[column - 1].unicode()));
    }
    typed.text = rows.join('\n');
}

void followEdit(UnfinishedText& typed, const Grid& before, Grid& grid) {
    if (before.width() == grid.width() && before.height() == grid.height()) {
        for (int index = 0; index < grid.cellCount(); ++index) {
            const Cell cell = grid.cellAt(index);
            if (grid.at(index) == before.at(index))
                continue;
            std::erase(typed.typedOver, cell);
            if (std::ranges::count(typed.painted, cell) == 0)
                typed.painted.push_back(cell);
        }
    } else {
        std::erase_if(typed.painted,
                      [&](Cell cell) { return !grid.contains(cell) || grid.at(cell) != before.at(cell); });
        typed.text = textAfterResize(typed.text, before, grid);
    }
    takeTypedRows(typed, grid);
}

UnfinishedTexts carryTexts(const UnfinishedTexts& texts, const Pack& before, Pack& after) {
    UnfinishedTexts carried;
    for (const auto& [index, typed] : texts) {
        const std::optional<int> place = placeAfterEdit(index, before, after);
        if (!place)
            continue;
        Level level = *after.levels[*place];
        UnfinishedText text = typed;
        followEdit(text, before.levels[index]->grid, level.grid);
        if (!faultsOfText(text.text, level.grid).isEmpty())
            carried[*place] = text;
        if (level != *after.levels[*place])
            after.levels[*place].edit(std::move(level));
    }
    return carried;
}

} // namespace garden
