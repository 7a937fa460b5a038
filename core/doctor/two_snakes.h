#pragma once

#include "core/doctor/doctor.h"

namespace garden {

/// The diagnosis of a level for two that is not broken, from those that its snakes get alone.
Diagnosis joinDiagnoses(const Level& level, const PerPlayer<Diagnosis>& alone, const Balance& balance);

} // namespace garden
