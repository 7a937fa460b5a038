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

/// A level is known by its identity, or else by its name, as in a pack that was loaded again. Failing both,
/// it is the new level in its place.
std::optional<int> placeAfterEdit(int index, const Pack& before, const Pack& after) {
    QSet<const void*> old;
    for (const SharedLevel& level : before.levels)
        old << level.identity();
    const SharedLevel& wanted = before.levels[index];
    const auto isSame = [&](const SharedLevel& level) { return level.identity() == wanted.identity(); };
    const auto isNew = [&](const SharedLevel& level) { return !old.contains(level.identity()); };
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
