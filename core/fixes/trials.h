#pragma once

#include "core/doctor/route_search.h"

namespace garden {

/// Tries changed levels with the doctor's own search, so that what passes here is Fair in diagnose(). One
/// budget bounds all the trials, and whatever else their owner spends from it.
class Trials {
public:
    /// The budget grows with the board of `level`.
    Trials(const Level& level, Cancelled cancelled);

    /// The first snake's. None for a broken level too.
    std::optional<Patrol> patrolOf(const Level& level);
    /// The first snake's route. None unless the level is fair.
    std::optional<Route> proofOf(const Level& level);
    bool isFair(const Level& level) { return proofOf(level).has_value(); }

    /// A trial still runs when this is spent, so that a result can be checked. Loops must ask.
    Budget& budget() { return m_budget; }
    const Cancelled& cancelled() const { return m_cancelled; }

private:
    Cancelled m_cancelled;
    Budget m_budget;
};

} // namespace garden
