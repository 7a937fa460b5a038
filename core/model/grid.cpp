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
    auto next = m_tiles.begin();
    for (std::string& row : result) {
        row.resize(m_width);
        for (char& letter : row)
            letter = letterOf(*next++);
    }
    return result;
}

std::vector<Cell> Grid::cellsOf(Tile tile) const {
    std::vector<Cell> cells;
    const auto end = m_tiles.end();
    for (auto at = std::find(m_tiles.begin(), end, tile); at != end; at = std::find(at + 1, end, tile))
        cells.push_back(cellAt(static_cast<int>(at - m_tiles.begin())));
    return cells;
}

} // namespace garden
