#pragma once

#include "core/doctor/route_search.h"

namespace garden {

/// A start, with the patrol from it.
struct FreshStart {
    Start start;
    Patrol patrol;
};

/// The nearest other start from which a patrol misses at most `mostMissed` cells. It has a second of play
/// ahead; if `mayBeSudden`, it need not when no such start has.
std::optional<FreshStart> findFreshStart(const Level& level, const MoveTable& moves, RouteSearch& search,
                                         std::size_t mostMissed, bool mayBeSudden);

/// The gravel after which the search proves the level fair, given the level's patrol.
std::vector<Cell> findGravel(Level level, Patrol patrol, RouteSearch& search);

} // namespace garden
