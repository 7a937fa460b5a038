#pragma once

#include "core/doctor/doctor.h"
#include "core/game/timeline.h"

namespace garden {

/// A game that shows why a trap is one. It obeys the rules: its apples land where real ones could.
struct Demonstration {
    /// Unreachable also for a trap of another kind that the snake finds no way into. In a puzzle it is always
    /// UneatableApple.
    Finding::Code trap;
    /// Up to the moment when the apple lands in the trap.
    Staging staging;
    /// From there to the crash, or until the snake has tried for long enough to reach the apple.
    std::string moves;
    /// On a level for two, it is played alone from this snake's start.
    Player player = Player::First;
    /// The puzzle can be won from the staged position, but not by these moves.
    bool isMistake = false;
};

/// For the first of these traps that can be shown. None if the snake survives to see an apple in none of
/// them.
std::optional<Demonstration> demonstrate(const Level& level, const std::vector<Finding>& traps);

} // namespace garden
