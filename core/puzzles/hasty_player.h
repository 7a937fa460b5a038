#pragma once

#include "core/doctor/budget.h"
#include "core/game/game.h"

/// A player who never looks past the next apple. A puzzle needs planning if this player loses it.
namespace garden {

/// The shortest way to the game's apple that does not crash. Of several, it goes straight on whenever it can,
/// and turns right before left. None if there is no way, or the budget is spent.
std::optional<std::string> hastyWay(const Game& game, Budget& budget);

/// Takes that way to each apple in turn, until the puzzle is won or there is none. None if the budget is
/// spent. The puzzle must not be broken.
std::optional<Attempt> playHastily(const Level& puzzle, Budget& budget);

} // namespace garden
