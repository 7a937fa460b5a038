#include "core/model/grid.h"

#include <stdexcept>

namespace garden {

Grid::Grid(int width, int height, Tile fill)
    : m_width(width), m_height(height), m_tiles(width * height, fill) {}

Grid Grid::fromRows(const std::vector<std::string>& rows) {
    Grid grid(rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    auto next = grid.m_tiles.begin();
    for (const std::string& row : rows) {
        if (row.size() != rows.front().size())
            throw std::invalid_argument("rows of different lengths");
        for (const char letter : row) {
            const std::optional<Tile> tile = tileFromLetter(static_cast<unsigned char>(letter));
            if (!tile)
                throw std::invalid_argument("unknown tile letter");
            *next++ = *tile;
        }
    }
    return grid;
}

std::vector<std::string> Grid::rows() const {
    std::vector<std::string> result(m_height);
    for (int index = 0; index < cellCount(); ++index)
        result[index / m_width] += letterOf(m_tiles[index]);
    return result;
}

std::vector<Cell> Grid::cellsOf(Tile tile) const {
    std::vector<Cell> cells;
    for (int index = 0; index < cellCount(); ++index) {
        if (m_tiles[index] == tile)
            cells.push_back(cellAt(index));
    }
    return cells;
}

} // namespace garden
