#include "core/doctor/route_search.h"

#include "core/doctor/blocks.h"
#include "core/doctor/full_loop.h"
#include "core/doctor/route_check.h"

#include <algorithm>
#include <utility>

namespace garden {
namespace {

constexpr int layoutVariations = 4;

bool leavesLevelPlayable(const Level& level, const Patrol& patrol) {
    Level gravelled = level;
    for (const int cell : patrol.missed)
        gravelled.grid.set(level.grid.cellAt(cell), Tile::Gravel);
    return !isBroken(gravelled);
}

} // namespace

RouteSearch::RouteSearch(const Level& level, const MoveTable& moves, Cancelled cancelled)
    : m_moves(moves), m_cancelled(std::move(cancelled)), m_stepsEach(3'000LL * level.grid.cellCount()),
      m_roots(level.grid.cellCount(), -1) {
    for (int root = 0; root < level.grid.cellCount(); ++root) {
        if (m_roots[root] >= 0 || !isOpen(level.grid.at(root)))
            continue;
        m_roots[root] = root;
        floodFrom(moves, root, [&](int cell) { return std::exchange(m_roots[cell], root) < 0; });
    }
}

const Layout& RouteSearch::layoutFor(const Level& level, int variation) {
    const int root = m_roots[level.grid.indexOf(level.start.head)];
    const auto [entry, isNew] = m_layouts.try_emplace({root, variation});
    if (isNew) {
        // The first layout nearly always serves, so it gets most of the steps.
        Budget budget(variation == 0 ? m_stepsEach : m_stepsEach / 4, m_cancelled);
        entry->second = findLayout(m_moves, root, longestSnake(level), variation, budget);
        m_stepsUsed += budget.used();
    }
    return entry->second;
}

bool RouteSearch::isWorthTrying(const Level& level) {
    const Layout& layout = layoutFor(level, 0);
    const FirstApple& apple = level.rules.firstApple;
    return !layout.tracks.empty() && (!apple.isFixed() || layout.isCore[level.grid.indexOf(apple.cell)]);
}

bool RouteSearch::hasStepsToSpare() const {
    return m_stepsUsed < 3 * m_stepsEach && !(m_cancelled && m_cancelled());
}

std::optional<Patrol> RouteSearch::find(const Level& level) {
    if (const std::optional<Path> loop = findFullLoop(level, m_moves))
        return Patrol{.route = {.loop = lettersOf(*loop)}, .isComplete = true};
    m_stepsUsed += level.grid.cellCount();
    if (!isWorthTrying(level))
        return std::nullopt;
    std::optional<Patrol> best;
    Budget budget(m_stepsEach, m_cancelled);
    for (int variation = 0; variation < layoutVariations && !budget.isSpent(); ++variation) {
        std::optional<Patrol> patrol = planPatrol(level, m_moves, layoutFor(level, variation), budget);
        budget.spend(4 * level.grid.cellCount());
        if (!patrol || !leavesLevelPlayable(level, *patrol))
            continue;
        const bool isComplete = patrol->isComplete;
        if (!best || patrol->missed.size() < best->missed.size())
            best = std::move(patrol);
        if (isComplete)
            break;
    }
    m_stepsUsed += budget.used();
    return best;
}

bool isProof(const std::optional<Patrol>& patrol, const Level& level) {
    return patrol && patrol->missed.empty() && provesFair(level, patrol->route);
}

} // namespace garden
