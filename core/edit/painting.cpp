#include "core/edit/painting.h"

#include <algorithm>

namespace garden {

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

} // namespace garden
