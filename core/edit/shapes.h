#pragma once

#include "core/edit/area.h"
#include "core/model/level.h"

#include <vector>

namespace garden {

enum class Mirror { None, LeftRight, TopBottom, Both };

/// Both mirrors at once make a half turn. It comes first, since it leaves two snakes on different lines.
inline constexpr std::array allFlips{Mirror::Both, Mirror::LeftRight, Mirror::TopBottom};

/// The cells of a straight line, both ends included, with no gaps.
std::vector<Cell> lineCells(Cell from, Cell to);
std::vector<Cell> areaCells(const Area& area);
std::vector<Cell> outlineCells(const Area& area);
/// The cells of the same tile that touch `seed` side by side. It stops at the edges.
std::vector<Cell> floodCells(const Grid& grid, Cell seed);

/// The reflection of a cell within an area. With Both it is the opposite corner's.
Cell reflected(Cell cell, const Area& area, Mirror mirror);
Start reflected(const Start& start, const Area& area, Mirror mirror);
/// The cells, and all their reflections across the middle of the grid.
std::vector<Cell> withReflections(std::vector<Cell> cells, const Grid& grid, Mirror mirror);

} // namespace garden
