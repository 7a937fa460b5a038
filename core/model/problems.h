#pragma once

#include "core/model/level.h"

#include <vector>

namespace garden {

/// A reason why a level is broken: it can be edited and saved, but not played.
struct Problem {
    enum class Code {
        LonePortal,
        TooManyPortals,
        StartOffBoard,
        StartBlocked,
        StartsOverlap,
        NoFreeGrass,
        FirstAppleNotFree,
        AppleNotOnGrass,
        ApplesShareCell,
        AppleUnderStart,
        PuzzleForTwo,
    };

    Code code;
    /// Never empty. A head or an apple may be off the board.
    std::vector<Cell> cells;
    /// Whose start is in the wrong place. Of two that overlap, it is the second.
    Player player = Player::First;

    bool operator==(const Problem&) const = default;
};

std::vector<Problem> findProblems(const Level& level);

inline bool isBroken(const Level& level) {
    return !findProblems(level).empty();
}

} // namespace garden
