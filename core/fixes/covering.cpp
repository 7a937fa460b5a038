#include "core/fixes/covering.h"

#include "core/doctor/traps.h"
#include "core/edit/painting.h"
#include "core/game/start_finder.h"

namespace garden {
namespace {

Level withWayOutForFirst(Level level, Trials& trials) {
    const MoveTable moves(level.grid, level.rules.edges);
    RouteSearch search(level, moves, trials.cancelled());
    if (search.find(level))
        return level;
    std::vector<Start> starts = startsByDistance(level);
    std::stable_partition(starts.begin(), starts.end(),
                          [&](const Start& start) { return hasSecondAhead(level, moves, start); });
    Level moved = level;
    for (const Start& start : starts) {
        if (!search.hasStepsToSpare())
            break;
        moved.start = start;
        if (search.find(moved))
            return moved;
    }
    return level;
}

Level withGravelForFirst(Level level, Trials& trials) {
    while (!trials.budget().isSpent()) {
        const std::optional<Patrol> patrol = trials.patrolOf(level);
        if (!patrol)
            break;
        for (const int index : patrol->missed)
            level.grid.set(level.grid.cellAt(index), Tile::Gravel);
        // Gravel outside the core leaves the search's choices as they were. Gravel inside changes them.
        if (patrol->isComplete)
            break;
    }
    return level;
}

} // namespace

Level withWayOut(const Level& level, Trials& trials) {
    return withEachAsFirst(level, [&](const Level& each) { return withWayOutForFirst(each, trials); });
}

Level withTrapsFilled(Level level, Trials& trials) {
    while (!isBroken(level) && !trials.budget().isSpent()) {
        trials.budget().spend(20 * level.grid.cellCount());
        const std::vector<Cell> traps = trappedGrass(level);
        if (traps.empty())
            break;
        paintCells(level.grid, traps, Tile::Wall);
    }
    return level;
}

Level withGravel(const Level& level, Trials& trials) {
    return withEachAsFirst(level, [&](const Level& each) { return withGravelForFirst(each, trials); });
}

} // namespace garden
