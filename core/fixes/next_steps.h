#pragma once

#include "core/fixes/fix.h"
#include "core/fixes/trials.h"

namespace garden {

/// What the teacher could do about a finding that makes the level broken, or about a sudden start. The
/// likeliest comes first. Each removes that finding, but need not make the level fair.
std::vector<Fix> nextStepsFor(const Level& level, const Finding& finding, Trials& trials);

/// A fair level, with a sudden start moved to the nearest that has a second ahead and is fair too, if any
/// has.
Level withRoomAhead(const Level& level, Trials& trials);

} // namespace garden
