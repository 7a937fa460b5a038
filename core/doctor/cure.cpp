#include "core/doctor/cure.h"

#include "core/game/start_finder.h"

namespace garden {

std::optional<FreshStart> findFreshStart(const Level& level, const MoveTable& moves, RouteSearch& search,
                                         std::size_t mostMissed, bool mayBeSudden) {
    const std::vector<Start> starts = startsByDistance(level);
    Level moved = level;
    for (const bool wantsRoom : {true, false}) {
        for (const Start& start : starts) {
            if (start == level.start || hasSecondAhead(level, moves, start) != wantsRoom)
                continue;
            if (!search.hasStepsToSpare())
                return std::nullopt;
            moved.start = start;
            std::optional<Patrol> patrol = search.find(moved);
            if (patrol && patrol->missed.size() <= mostMissed)
                return FreshStart{start, std::move(*patrol)};
        }
        if (!mayBeSudden)
            break;
    }
    return std::nullopt;
}

std::vector<Cell> findGravel(Level level, Patrol patrol, RouteSearch& search) {
    std::vector<Cell> gravel;
    while (!patrol.missed.empty()) {
        for (const int index : patrol.missed) {
            gravel.push_back(level.grid.cellAt(index));
            level.grid.set(gravel.back(), Tile::Gravel);
        }
        // Gravel outside the core leaves the search's choices as they were. Gravel inside changes them.
        if (patrol.isComplete || !search.hasStepsToSpare())
            break;
        patrol = search.find(level).value_or(Patrol{});
    }
    return gravel;
}

} // namespace garden
