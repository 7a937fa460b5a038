#pragma once

#include "core/doctor/budget.h"
#include "core/game/game.h"

/// The search for a puzzle's shortest win. No level that is passed here may be broken.
namespace garden {

/// With neither a solution nor an uneatable apple, the budget ran out. Apples count from 0.
struct PuzzleResult {
    /// The engine has replayed it.
    std::optional<Solution> solution;
    /// No way of playing eats this apple. It is proved to be the first such if there is a `furthest`.
    std::optional<int> uneatable;
    /// A way that eats all before it.
    std::optional<Attempt> furthest;
    /// The apple that the search was at when its budget ran out.
    int hardest = 0;
};

/// The budget of one search. It grows with the board and the apples, and keeps the memory under 256 MiB.
long long stepsForPuzzle(const Level& puzzle);

/// Finds some win, and then the shortest, each within a budget of its own.
PuzzleResult solvePuzzle(const Level& puzzle, const Cancelled& cancelled = {});

/// The same, but content with any win.
PuzzleResult tryPuzzle(const Level& puzzle, Budget& budget);

} // namespace garden
