#pragma once

#include "core/game/move_table.h"
#include "core/model/level.h"

namespace garden {

/// A quick guess at how far a garden is from having a loop past all its grass. A weak spot is a block with
/// too few cells to turn round in and only one way out, or a part that is cut off. Each needs a door beside
/// it.
///
///     #########     a is a dead end, and b a pocket.
///     #a#bb#c##     c is cut off, and is a dead end once it is joined,
///     #.#bb####     so it counts twice: four weak spots.
///     #..b....#
struct WeakSpots {
    int count = 0;
    /// The cells of all blocks that are too small. Of two gardens with as many spots, fewer is better.
    int narrowCells = 0;
    /// The cells of the smallest spot, which leaves the fewest choices.
    std::vector<int> smallest;
};

/// `longest` is the snake's greatest length.
WeakSpots findWeakSpots(const Grid& grid, const MoveTable& moves, Cell head, int longest);

} // namespace garden
