#pragma once

#include "core/model/level.h"

#include <map>
#include <optional>
#include <vector>

namespace garden {

/// A change that the doctor offers, as one undo step.
struct Fix {
    enum class Kind {
        // These may be applied to a whole pack. None changes portals or rules, nor a snake's length unless to
        // match the other's.
        Doors,
        Walls,
        Gravel,
        MoveStart,
        EvenStarts,
        MoveApples,
        // These are the teacher's choice, level by level.
        LowerGoal,
        ShortenSnake,
        PlacePartner,
        RemovePortals,
        MoveFirstApple,
    };

    Kind kind;
    /// The cells that become `tile`, in reading order.
    std::vector<Cell> cells;
    Tile tile = Tile::Grass;
    std::optional<Start> start;
    std::optional<Start> secondStart;
    std::optional<Rules> rules;
    /// A puzzle's apples that move: by their place in the order from 0, where to.
    std::map<int, Cell> apples;
    /// It changes more than it must, to keep a symmetric garden so.
    bool isMirrored = false;
    bool isForTwo = false;
    bool changesSecondLength = false;

    const std::optional<Start>& startOf(Player player) const {
        return player == Player::First ? start : secondStart;
    }
    bool operator==(const Fix&) const = default;
};

Level withFix(Level level, const Fix& fix);

/// The fix that makes `after` of `before`. All the cells that differ must have got one tile, and both
/// must have as many apples.
Fix fixBetween(const Level& before, const Level& after, Fix::Kind kind);

/// What to point out in the fixed level: the changed tiles, and a snake or an apple that has moved.
std::vector<Cell> cellsChangedBy(const Level& level, const Fix& fix);

} // namespace garden
