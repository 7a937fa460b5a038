#pragma once

#include "core/model/grid.h"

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

} // namespace garden
