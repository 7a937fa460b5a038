#include "editor/state/typed_text.h"

#include "editor/formats/text/rows.h"
#include "editor/messages/text.h"

#include <algorithm>

namespace garden {
namespace {

QStringList rowsOfText(const QString& text, const Grid& grid) {
    QStringList rows = text.split('\n');
    while (rows.size() > grid.height() && rows.last().trimmed().isEmpty())
        rows.removeLast();
    return rows;
}

/// A level that has moved is known by its identity, and one that has changed by its place.
std::optional<int> placeAfterEdit(int index, const Pack& before, const Pack& after) {
    const auto placeIn = [](const Pack& pack, const SharedLevel& level) -> std::optional<int> {
        const auto found = std::ranges::find(pack.levels, level.identity(), &SharedLevel::identity);
        return found == pack.levels.end() ? std::nullopt : std::optional<int>(found - pack.levels.begin());
    };
    if (index < after.levelCount() && after.levels[index].identity() == before.levels[index].identity())
        return index;
    if (const std::optional<int> moved = placeIn(after, before.levels[index]))
        return moved;
    const bool wasChanged = index < after.levelCount() && !placeIn(before, after.levels[index]);
    return wasChanged ? std::optional(index) : std::nullopt;
}

} // namespace

QList<Note> faultsOfText(const QString& text, const Grid& grid) {
    const QStringList rows = rowsOfText(text, grid);
    QList<Note> faults;
    if (rows.size() != grid.height())
        faults << Note{
            Text::tr("This level has %1 rows, but the text has %2.").arg(grid.height()).arg(rows.size())};
    for (int row = 1; row <= std::min<qsizetype>(rows.size(), limits::height.highest); ++row) {
        if (const std::optional<Note> fault = rowFault(rows[row - 1], row, grid.width()))
            faults << *fault;
    }
    return faults;
}

Grid withTypedRows(Grid grid, const QString& text) {
    const QStringList typed = rowsOfText(text, grid);
    if (typed.size() != grid.height())
        return grid;
    QStringList rows = gridRows(grid);
    for (int row = 0; row < rows.size(); ++row) {
        if (!rowFault(typed[row], row + 1, grid.width()))
            rows[row] = typed[row];
    }
    return gridFromRows(rows, grid.width());
}

QString textAfterEdit(const QString& text, const Grid& before, const Grid& after) {
    QStringList typed = rowsOfText(text, before);
    if (before == after || typed.size() != before.height() || typed.size() != after.height())
        return text;
    const QStringList oldRows = gridRows(before);
    const QStringList newRows = gridRows(after);
    for (int row = 0; row < typed.size(); ++row) {
        if (typed[row] == oldRows[row])
            typed[row] = newRows[row];
    }
    return typed.join('\n');
}

UnfinishedTexts carryTexts(const UnfinishedTexts& texts, const Pack& before, Pack& after) {
    UnfinishedTexts carried;
    for (const auto& [index, typed] : texts) {
        const std::optional<int> place = placeAfterEdit(index, before, after);
        if (!place)
            continue;
        Level level = *after.levels[*place];
        const QString text = textAfterEdit(typed, before.levels[index]->grid, level.grid);
        level.grid = withTypedRows(level.grid, text);
        if (!faultsOfText(text, level.grid).isEmpty())
            carried[*place] = text;
        if (level != *after.levels[*place])
            after.levels[*place] = std::move(level);
    }
    return carried;
}

} // namespace garden
