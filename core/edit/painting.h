#pragma once

#include "core/model/grid.h"

#include <span>

namespace garden {

/// Cells off the board are passed over.
void paintCells(Grid& grid, std::span<const Cell> cells, Tile tile);

/// Adds a portal. If its pair is complete, the older one gives way and leaves grass.
/// `history` lists where portals were placed, oldest first; a portal not in it is older still.
void placePortal(Grid& grid, Cell cell, Tile portal, std::span<const Cell> history);

} // namespace garden
