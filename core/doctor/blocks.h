#pragma once

#include "core/game/move_table.h"

#include <vector>

namespace garden {

/// A biconnected block: a part of the garden that no single cell cuts in two.
struct Block {
    /// The one cell between it and the root.
    int gate;
    /// Without the gate.
    std::vector<int> cells;
    /// All that lies behind the gate on this side, as a range of BlockTree::cells.
    int behindBegin;
    int behindEnd;
};

struct BlockTree {
    /// The cells joined to the root, in depth-first order.
    std::vector<int> cells;
    /// Each block comes after those behind it.
    std::vector<Block> blocks;
};

BlockTree findBlocks(const MoveTable& moves, int root);

/// The cells joined to `first` through cells for which `claim` returns true, nearest first.
/// `claim` must refuse a cell the second time, and is not asked about `first` at the outset.
template <typename Claim>
std::vector<int> floodFrom(const MoveTable& moves, int first, Claim claim) {
    std::vector<int> cells{first};
    for (std::size_t done = 0; done < cells.size(); ++done) {
        for (const Heading heading : allHeadings) {
            const int next = moves.next(cells[done], heading);
            if (next >= 0 && next != first && claim(next))
                cells.push_back(next);
        }
    }
    return cells;
}

/// For each cell, a number of moves or noWay.
using Distances = std::vector<std::uint16_t>;
inline constexpr std::uint16_t noWay = UINT16_MAX;

/// The fewest moves from `first` to each cell, and so also back.
Distances distancesFrom(const MoveTable& moves, int first);

} // namespace garden
