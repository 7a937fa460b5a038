#pragma once

#include "core/fixes/trials.h"

/// Fixes that keep apples away from doubtful grass. The level must not be broken. The result may be broken,
/// or still not fair.
namespace garden {

/// The level, with each start moved if no patrol leaves from there but one leaves from nearby. Otherwise a
/// snake that faces a dead end would have its whole garden covered.
Level withWayOut(const Level& level, Trials& trials);

/// Fills the traps with wall, and then any that this makes.
Level withTrapsFilled(Level level, Trials& trials);

/// Lays gravel on the grass that the patrol misses.
Level withGravel(const Level& level, Trials& trials);

} // namespace garden
