#include "core/fixes/fix.h"

#include "core/edit/painting.h"

namespace garden {

Level withFix(Level level, const Fix& fix) {
    paintCells(level.grid, fix.cells, fix.tile);
    level.start = fix.start.value_or(level.start);
    if (fix.secondStart)
        level.secondStart = fix.secondStart;
    level.rules = fix.rules.value_or(level.rules);
    for (const auto& [index, cell] : fix.apples)
        level.apples.at(index) = cell;
    return level;
}

Fix fixBetween(const Level& before, const Level& after, Fix::Kind kind) {
    Fix fix{.kind = kind, .isForTwo = before.isForTwo()};
    for (int index = 0; index < before.grid.cellCount(); ++index) {
        if (after.grid.at(index) != before.grid.at(index)) {
            fix.cells.push_back(before.grid.cellAt(index));
            fix.tile = after.grid.at(index);
        }
    }
    if (after.start != before.start)
        fix.start = after.start;
    if (after.secondStart != before.secondStart) {
        fix.secondStart = after.secondStart;
        fix.changesSecondLength = after.secondStart->length != before.secondStart->length;
    }
    if (after.rules != before.rules)
        fix.rules = after.rules;
    for (int index = 0; index < std::ssize(before.apples); ++index) {
        if (after.apples[index] != before.apples[index])
            fix.apples[index] = after.apples[index];
    }
    return fix;
}

std::vector<Cell> cellsChangedBy(const Level& level, const Fix& fix) {
    std::vector<Cell> cells = fix.cells;
    for (const Player player : bothPlayers) {
        if (const std::optional<Start>& start = fix.startOf(player))
            std::ranges::copy(startCells(level.grid, *start), std::back_inserter(cells));
    }
    if (fix.rules && fix.rules->firstApple != level.rules.firstApple)
        cells.push_back(fix.rules->firstApple.cell);
    for (const auto& [index, cell] : fix.apples)
        cells.push_back(cell);
    return cells;
}

} // namespace garden
