#include "core/edit/painting.h"

#include <algorithm>

namespace garden {
namespace {

/// The first heading that fits, going clockwise from the wanted one; that one if none does.
Start firstThatFits(const Grid& grid, const Start& wanted) {
    Start start = wanted;
    for (std::size_t turns = 0; turns < allHeadings.size() && !startFits(grid, start); ++turns)
        start.heading = clockwise(start.heading);
    return start;
}

} // namespace

void paintCells(Grid& grid, std::span<const Cell> cells, Tile tile) {
    for (const Cell cell : cells) {
        if (grid.contains(cell))
            grid.set(cell, tile);
    }
}

void placePortal(Grid& grid, Cell cell, Tile portal, std::span<const Cell> history) {
    if (!grid.contains(cell) || grid.at(cell) == portal)
        return;
    const std::vector<Cell> placed = grid.cellsOf(portal);
    if (placed.size() >= 2) {
        const auto age = [&](Cell old) {
            return std::find(history.rbegin(), history.rend(), old) - history.rbegin();
        };
        grid.set(*std::ranges::max_element(placed, {}, age), Tile::Grass);
    }
    grid.set(cell, portal);
}

Start movedStart(const Level& level, Cell head) {
    return firstThatFits(level.grid, {head, level.start.heading, level.start.length});
}

Start turnedStart(const Level& level) {
    return firstThatFits(level.grid, {level.start.head, clockwise(level.start.heading), level.start.length});
}

} // namespace garden
