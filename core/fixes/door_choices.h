#pragma once

#include "core/game/move_table.h"
#include "core/model/level.h"

namespace garden {

/// The walls that one door takes away, as Grid indices.
using Door = std::vector<int>;

/// Knows which of a level's walls may go, and where a door could be.
class DoorChoices {
public:
    explicit DoorChoices(const Level& level);

    /// For the level's grid, with any doors opened.
    MoveTable movesOf(const Grid& grid) const { return {m_allOpen, grid}; }

    /// The doors that begin beside `spot`: one wall, two, or a tunnel. Each ends on another open cell.
    std::vector<Door> beside(const std::vector<int>& spot, const Grid& grid) const;

    /// 0 for a gap straight through an inner hedge. More for a corner cut off, or a hole in the edge.
    int oddnessOf(int wall) const;

private:
    int openSidesOf(int wall, const Grid& grid) const;
    Door straightTunnel(int wall, Heading heading, const Grid& grid) const;
    Door shortestTunnel(int wall, const std::vector<bool>& isNear, const Grid& grid) const;

    Grid m_grid;
    /// The moves if every wall were gone, except those of a whole border.
    MoveTable m_allOpen;
};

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
