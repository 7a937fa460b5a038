#include "core/game/snake.h"

#include <bit>

namespace garden {

Snake::Snake(const Level& level, Player player)
    : m_grid(&level.grid), m_body(std::bit_ceil(static_cast<unsigned>(level.grid.cellCount()))),
      m_slotMask(static_cast<int>(m_body.size()) - 1), m_length(level.startOf(player).length),
      m_heading(level.startOf(player).heading), m_player(player) {
    const Start& start = level.startOf(player);
    for (int behind = start.length - 1; behind >= 0; --behind)
        enter(level.grid.indexOf(moved(start.head, start.heading, -behind)));
}

std::vector<Cell> Snake::cells() const {
    std::vector<Cell> cells(m_length);
    for (int segment = 0; segment < m_length; ++segment)
        cells[segment] = m_grid->cellAt(segmentIndex(segment));
    return cells;
}

} // namespace garden
