#include "core/edit/shapes.h"

#include <algorithm>
#include <cmath>

namespace garden {

std::vector<Cell> lineCells(Cell from, Cell to) {
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    const int steps = std::max(std::abs(across), std::abs(down));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int whole) {
            return static_cast<int>(std::lround(1.0 * whole * step / steps));
        };
        cells.push_back({from.column + part(across), from.row + part(down)});
    }
    return cells;
}

} // namespace garden
