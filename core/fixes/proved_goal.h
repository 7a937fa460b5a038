#pragma once

#include "core/doctor/doctor.h"

namespace garden {

/// A goal with which diagnose() finds the level Fair, and its route.
struct ProvedGoal {
    int goal;
    Route route;

    bool operator==(const ProvedGoal&) const = default;
};

/// The highest that is found below the goal of a level that is Unfair or Unknown. None where the goal is not
/// to blame.
std::optional<ProvedGoal> findProvedGoal(const Level& level, const Cancelled& cancelled = {});

} // namespace garden
