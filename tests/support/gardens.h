#pragma once

#include "editor/packs/level_text.h"

namespace garden {

inline Grid gardenWith(const std::vector<Cell>& walls) {
    Grid grid = walledGarden().grid;
    for (const Cell cell : walls)
        grid.set(cell, Tile::Wall);
    return grid;
}

/// A walled garden with `letter` at column 9, row 3.
inline QByteArray gardenTextWith(const QByteArray& letter) {
    return levelText(walledGarden().grid).replace(2 * 18 + 8, 1, letter);
}

} // namespace garden
