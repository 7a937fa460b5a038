#include "core/model/level.h"

namespace garden {

std::vector<Cell> startCells(const Grid& grid, const Start& start) {
    std::vector<Cell> cells;
    for (Cell cell = start.head; grid.contains(cell) && std::ssize(cells) < start.length;
         cell = moved(cell, opposite(start.heading))) {
        cells.push_back(cell);
    }
    return cells;
}

bool startFits(const Grid& grid, const Start& start) {
    for (int behind = 0; behind < start.length; ++behind) {
        const Cell cell = moved(start.head, start.heading, -behind);
        if (!grid.contains(cell) || !isOpen(grid.at(cell)))
            return false;
    }
    return true;
}

Level walledGarden() {
    Level level;
    level.grid = Grid(limits::standardWidth, limits::standardHeight, Tile::Wall);
    for (int row = 2; row < level.grid.height(); ++row) {
        for (int column = 2; column < level.grid.width(); ++column)
            level.grid.set({column, row}, Tile::Grass);
    }
    return level;
}

} // namespace garden
