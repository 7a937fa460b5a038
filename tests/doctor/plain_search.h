#pragma once

#include "core/game/game.h"

/// What the puzzle solver is measured against: every game that the engine can play, breadth first.
namespace garden {

struct PlainResult {
    /// The shortest that eats the apples, and of those the first in the order straight on, right, left, back.
    std::optional<std::string> way;
    int mostEaten = 0;
};

/// From where the game stands, until its score is `goal`.
PlainResult searchPlainly(const Game& start, int goal);

} // namespace garden
