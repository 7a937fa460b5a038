#pragma once

#include "core/fixes/trials.h"

/// Better places for a snake to start. Each returns the level as it is if it finds none. Starts that a flip
/// proves even move together.
namespace garden {

/// Moves each sudden start to the nearest that has a second ahead, and leaves the level no worse. The level
/// must not be broken.
Level withRoomAhead(const Level& level, Trials& trials);

/// Moves a start that does not fit to the nearest that makes the level fair, or else to one that fits.
Level withStartThatFits(const Level& level, Player player, Trials& trials);

/// Moves the second start to where a flip proves the level even, or else to where the estimate is even. The
/// level must not be broken.
Level withEvenStarts(const Level& level, Trials& trials);

} // namespace garden
