#pragma once

#include "core/doctor/doctor.h"
#include "core/model/pack.h"
#include "editor/io/progress.h"

namespace garden {

/// Throws WorkStopped if it is cancelled.
Diagnosis judgeLevel(const Level& level, const Progress& progress);

/// The same on every core. The results are in the levels' order, and the steps are told one at a time.
std::vector<Diagnosis> judgeLevels(const std::vector<SharedLevel>& levels, const Progress& progress = {});

} // namespace garden
