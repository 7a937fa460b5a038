#pragma once

#include <optional>

namespace garden {

/// The moves of the shortest win that is known for a puzzle.
struct Par {
    int moves = 0;
    /// No win is shorter. Otherwise this is only the best that was found.
    bool isProved = true;

    bool operator==(const Par&) const = default;
};

inline constexpr int mostStars = 3;

/// The most moves that earn two stars: a quarter over par.
constexpr int movesForTwoStars(Par par) {
    return par.moves + par.moves / 4;
}

/// For a win in so many moves. With no par to measure it by, it earns one.
constexpr int starsFor(int moves, std::optional<Par> par) {
    if (!par || moves > movesForTwoStars(*par))
        return 1;
    return moves > par->moves ? 2 : mostStars;
}

} // namespace garden
