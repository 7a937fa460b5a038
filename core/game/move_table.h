#pragma once

#include "core/model/grid.h"
#include "core/model/rules.h"

#include <cstdint>
#include <vector>

namespace garden {

/// Where one move leads from each cell, with edges and portals folded in. Cells are Grid indices.
/// A portal that is not one of a pair counts as a wall.
///
/// The Doctor's proofs assume that every move is reversible: if next(a, heading) is the open cell b, then
/// next(b, opposite(heading)) is a. With that they treat the garden as an undirected graph, follow a ring in
/// either direction, and work backwards from a crash. They also assume that a move keeps the snake's heading
/// and never changes in play. A one-way tile, a portal that turns or a door that shuts would make verdicts
/// wrong, with no error to show it.
class MoveTable {
public:
    static constexpr int hitsWall = -1;
    static constexpr int hitsEdge = -2;

    MoveTable(const Grid& grid, Edges edges);
    /// The same, but quicker, for a grid that differs from that of `wider` only by having more walls.
    MoveTable(MoveTable wider, const Grid& grid);

    int cellCount() const { return static_cast<int>(m_next.size() / 4); }
    /// An open cell, or a negative value: hitsWall or hitsEdge.
    int next(int index, Heading heading) const { return m_next[index * 4 + static_cast<int>(heading)]; }
    /// How many headings lead to an open cell.
    int waysOutOf(int index) const;

private:
    std::vector<std::int16_t> m_next;
};

/// One move in detail, for explaining it.
struct MoveTrace {
    /// The portals entered, in order.
    std::vector<Cell> portals;
    /// An open cell, a wall, or the cell just off the board.
    Cell target;
};

MoveTrace traceMove(const Grid& grid, Edges edges, Cell from, Heading heading);

} // namespace garden
