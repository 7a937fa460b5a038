#pragma once

#include "core/fixes/fix.h"
#include "core/fixes/trials.h"

namespace garden {

/// What the teacher could do about a finding that makes the level broken, or about sudden or uneven starts.
/// The likeliest comes first. Each removes that finding, but need not make the level fair.
std::vector<Fix> nextStepsFor(const Level& level, const Finding& finding, Trials& trials);

} // namespace garden
