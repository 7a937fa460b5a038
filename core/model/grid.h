#pragma once

#include "core/model/cell.h"
#include "core/model/limits.h"
#include "core/model/tile.h"

#include <algorithm>
#include <string>
#include <vector>

namespace garden {

/// A rectangle of tiles. Cells passed to it must be inside it.
class Grid {
public:
    Grid() : Grid(limits::standardWidth, limits::standardHeight) {}
    Grid(int width, int height, Tile fill = Tile::Grass);

    /// Throws std::invalid_argument unless the rows are known letters and equally long.
    static Grid fromRows(const std::vector<std::string>& rows);
    std::vector<std::string> rows() const;

    int width() const { return m_width; }
    int height() const { return m_height; }
    int cellCount() const { return m_width * m_height; }

    bool contains(Cell cell) const {
        return cell.column >= 1 && cell.column <= m_width && cell.row >= 1 && cell.row <= m_height;
    }

    /// The nearest cell on the board.
    Cell clamped(Cell cell) const {
        return {std::clamp(cell.column, 1, m_width), std::clamp(cell.row, 1, m_height)};
    }

    /// Where a cell that is at most one step off the board comes back on, at the opposite edge.
    Cell wrapped(Cell cell) const {
        return {(cell.column - 1 + m_width) % m_width + 1, (cell.row - 1 + m_height) % m_height + 1};
    }

    /// Indices run from 0, in reading order.
    int indexOf(Cell cell) const { return (cell.row - 1) * m_width + cell.column - 1; }
    Cell cellAt(int index) const { return {index % m_width + 1, index / m_width + 1}; }

    Tile at(int index) const { return m_tiles[index]; }
    Tile at(Cell cell) const { return m_tiles[indexOf(cell)]; }
    void set(Cell cell, Tile tile) { m_tiles[indexOf(cell)] = tile; }

    /// In reading order.
    std::vector<Cell> cellsOf(Tile tile) const;

    bool operator==(const Grid&) const = default;

private:
    int m_width;
    int m_height;
    std::vector<Tile> m_tiles;
};

} // namespace garden
