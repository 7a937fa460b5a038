#include "core/fixes/trials.h"

#include "core/doctor/traps.h"

namespace garden {

Trials::Trials(const Level& level, Cancelled cancelled)
    : m_cancelled(std::move(cancelled)),
      m_budget(level.isPuzzle() ? 4 * stepsForPuzzle(level) : 8'000'000 + 20'000LL * level.grid.cellCount(),
               m_cancelled) {}

std::optional<Patrol> Trials::patrolOf(const Level& level) {
    m_budget.spend(10 * level.grid.cellCount());
    if (isBroken(level))
        return std::nullopt;
    const MoveTable moves(level.grid, level.rules.edges);
    RouteSearch search(level, moves, m_cancelled);
    std::optional<Patrol> patrol = search.find(level);
    m_budget.spend(search.stepsUsed());
    return patrol;
}

std::optional<Route> Trials::proofOf(const Level& level) {
    m_budget.spend(10 * level.grid.cellCount());
    // A trap is found far sooner than a search gives up.
    if (level.isPuzzle() || isBroken(level) || !trappedGrass(level).empty())
        return std::nullopt;
    if (level.isForTwo())
        return isFair(aloneIn(level, Player::Second)) ? proofOf(aloneIn(level, Player::First)) : std::nullopt;
    const std::optional<Patrol> patrol = patrolOf(level);
    return isProof(patrol, level) ? std::optional(patrol->route) : std::nullopt;
}

PuzzleResult Trials::tryOut(const Level& puzzle) {
    Budget brief(stepsForPuzzle(puzzle) / 16, m_cancelled);
    PuzzleResult result = tryPuzzle(puzzle, brief);
    m_budget.spend(brief.used());
    return result;
}

bool Trials::isFair(const Level& level) {
    return level.isPuzzle() ? !isBroken(level) && tryOut(level).solution : proofOf(level).has_value();
}

} // namespace garden
