#include "core/fixes/fix.h"

#include "core/edit/painting.h"

namespace garden {

Level withFix(Level level, const Fix& fix) {
    paintCells(level.grid, fix.cells, fix.tile);
    level.start = fix.start.value_or(level.start);
    level.rules = fix.rules.value_or(level.rules);
    return level;
}

Fix fixBetween(const Level& before, const Level& after, Fix::Kind kind) {
    Fix fix{.kind = kind};
    for (int index = 0; index < before.grid.cellCount(); ++index) {
        if (after.grid.at(index) != before.grid.at(index)) {
            fix.cells.push_back(before.grid.cellAt(index));
            fix.tile = after.grid.at(index);
        }
    }
    if (after.start != before.start)
        fix.start = after.start;
    if (after.rules != before.rules)
        fix.rules = after.rules;
    return fix;
}

std::vector<Cell> cellsChangedBy(const Level& level, const Fix& fix) {
    std::vector<Cell> cells = fix.cells;
    if (fix.start)
        std::ranges::copy(startCells(level.grid, *fix.start), std::back_inserter(cells));
    if (fix.rules && fix.rules->firstApple != level.rules.firstApple)
        cells.push_back(fix.rules->firstApple.cell);
    return cells;
}

} // namespace garden
