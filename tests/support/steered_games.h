#pragma once

#include "core/game/game.h"
#include "tests/support/random_levels.h"

namespace garden {

/// Stands for Backspace among the keys U, D, L and R.
inline constexpr char takeBackKey = '<';

/// A person's attempt at a level that moves only when steered, as the editor plays it.
struct SteeredGame {
    Level level;
    int seed;
    /// They include arrows that the snake may not take, crashes, and moves taken back, also after a crash and
    /// at the start. They end at a win, or after the most that were asked for.
    std::string keys;
    /// The game as it stands after each key.
    std::vector<Game> games;
};

/// The level is a puzzle, or else has random apples. It waits after a crash.
SteeredGame randomSteeredGame(Dice& dice, bool isPuzzle, int largestWidth = 10, int largestHeight = 8,
                              int mostKeys = 80);

} // namespace garden
