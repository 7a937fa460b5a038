#pragma once

#include "core/doctor/doctor.h"
#include "core/model/pack.h"

namespace garden {

/// Called from the working threads, one call at a time, with `done` rising.
using JudgingProgress = std::function<void(int done, int total)>;

/// Diagnoses the levels on every core, and waits for them. The results are in the levels' order; there are
/// none if it was cancelled. `cancelled` is asked from several threads at once.
std::optional<std::vector<Diagnosis>> judgeLevels(const std::vector<SharedLevel>& levels,
                                                  const JudgingProgress& progress = {},
                                                  const Cancelled& cancelled = {});

} // namespace garden
