#pragma once

#include "core/doctor/route_search.h"
#include "core/puzzles/solver.h"

namespace garden {

/// Tries changed levels with the doctor's own search, so that what passes here is Fair in diagnose(). One
/// budget bounds all the trials, and whatever else their owner spends from it.
class Trials {
public:
    /// The budget grows with the board of `level`.
    Trials(const Level& level, Cancelled cancelled);

    /// The first snake's. None for a broken level too.
    std::optional<Patrol> patrolOf(const Level& level);
    /// The first snake's route. None unless the level is fair, and none for a puzzle.
    std::optional<Route> proofOf(const Level& level);
    /// Any win of a puzzle that is not broken, if a short search finds one.
    PuzzleResult tryOut(const Level& puzzle);
    bool isFair(const Level& level);

    /// A trial still runs when this is spent, so that a result can be checked. Loops must ask.
    Budget& budget() { return m_budget; }
    const Cancelled& cancelled() const { return m_cancelled; }

private:
    Cancelled m_cancelled;
    Budget m_budget;
};

} // namespace garden
