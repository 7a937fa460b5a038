#pragma once

#include "core/doctor/track.h"
#include "core/game/game.h"

/// On a loop that passes each cell once, a snake whose body lies in the loop's order is always safe: the next
/// cell is free, or its tail's. So it may skip any stretch that holds neither its tail nor the apple.
///
///     1 2 3     With the tail on 1, the head on 2 and the apple on 6,
///     6 5 4     the head goes down to 5.
namespace garden {

/// Whether the loop, which begins at the starting head, passes no cell twice and ends along the body.
bool allowsShortCuts(const Level& level, const Track& loop);

/// The next heading of a game that has been steered only this way. It looks at four cells and no more.
Heading shortCut(const Game& game, const Track& loop);

} // namespace garden
