#pragma once

#include "core/doctor/patrol.h"

#include <map>

namespace garden {

/// Searches one garden for patrols. Each level given to it may differ from the first only by its
/// start and by gravel. An answer never depends on the questions before it.
class RouteSearch {
public:
    RouteSearch(const Level& level, const MoveTable& moves, Cancelled cancelled);

    /// The patrol that misses least grass. It passes any fixed first apple, and some grass that is free at
    /// the start.
    std::optional<Patrol> find(const Level& level);

    /// Whether the searches so far leave time for one that is not needed for the verdict.
    bool hasStepsToSpare() const;
    long long stepsUsed() const { return m_stepsUsed; }

private:
    /// A quick test that rules out most starts for which find() has no answer.
    bool isWorthTrying(const Level& level);
    const Layout& layoutFor(const Level& level, int variation);

    const MoveTable& m_moves;
    Cancelled m_cancelled;
    long long m_stepsEach;
    long long m_stepsUsed = 0;
    /// For each open cell, the first cell of its connected part.
    std::vector<int> m_roots;
    /// By root and variation.
    std::map<std::pair<int, int>, Layout> m_layouts;
};

/// Whether the patrol misses no grass, and passes the checker.
bool isProof(const std::optional<Patrol>& patrol, const Level& level);

} // namespace garden
