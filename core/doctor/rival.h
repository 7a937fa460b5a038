#pragma once

#include "core/doctor/blocks.h"
#include "core/doctor/budget.h"
#include "core/game/game.h"

/// The computer's play on a level for two. It sees what a person sees: never the other's waiting turns, nor
/// where the next apple will land.
namespace garden {

enum class Skill {
    /// Heads for the apple, dawdles, and looks one cell ahead.
    Gentle,
    /// Keeps room to move, races for apples that it may reach first, and otherwise waits where the next is
    /// nearest.
    Sharp,
};

/// The key for the game's next tick. The same arguments give the same key.
Heading rivalsKey(const Game& game, Player player, Skill skill, int seed);

/// The gentle key, for a caller that keeps each apple's distancesFrom().
Heading gentleKey(const Game& game, Player player, const Distances& toApple, Chance& chance);

} // namespace garden
