#pragma once

#include "core/model/grid.h"
#include "core/model/level.h"

#include <span>
#include <vector>

namespace garden {

/// A rectangle of cells, both corners included.
struct Area {
    Cell topLeft;
    Cell bottomRight;

    static Area between(Cell first, Cell second) {
        return {{std::min(first.column, second.column), std::min(first.row, second.row)},
                {std::max(first.column, second.column), std::max(first.row, second.row)}};
    }
    static Area of(const Grid& grid) { return {{1, 1}, {grid.width(), grid.height()}}; }

    int width() const { return bottomRight.column - topLeft.column + 1; }
    int height() const { return bottomRight.row - topLeft.row + 1; }

    bool contains(Cell cell) const {
        return cell.column >= topLeft.column && cell.column <= bottomRight.column &&
               cell.row >= topLeft.row && cell.row <= bottomRight.row;
    }

    /// The same size, as near to `corner` as it fits inside the grid. It must not be larger than the grid.
    Area movedTo(Cell corner, const Grid& grid) const {
        const Cell fitted{std::clamp(corner.column, 1, grid.width() - width() + 1),
                          std::clamp(corner.row, 1, grid.height() - height() + 1)};
        return {fitted, {fitted.column + width() - 1, fitted.row + height() - 1}};
    }

    bool operator==(const Area&) const = default;
};

/// Where `cell` goes when whatever is at `from` moves to `to`.
constexpr Cell shifted(Cell cell, Cell from, Cell to) {
    return {cell.column + to.column - from.column, cell.row + to.row - from.row};
}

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

/// Cells off the board are passed over.
void paintCells(Grid& grid, std::span<const Cell> cells, Tile tile);

/// Adds a portal. If its pair is complete, the older one gives way and leaves grass.
/// `history` lists where portals were placed, oldest first; a portal not in it is older still.
void placePortal(Grid& grid, Cell cell, Tile portal, std::span<const Cell> history);

} // namespace garden
