#include "core/game/start_finder.h"

#include "core/game/game.h"

#include <algorithm>

namespace garden {
namespace {

int ticksInASecond(const Rules& rules) {
    return std::max(1, 1000 / rules.gapMs);
}

/// Counts no further than `most`. Apples are left out, since they depend on the seed.
int safeTicksAhead(const Level& level, const MoveTable& moves, const Start& start, int most) {
    int index = level.grid.indexOf(start.head);
    int ticks = 0;
    for (; ticks < most; ++ticks) {
        // The body lies along the same line, so a line that loops has room for all of it.
        index = moves.next(index, start.heading);
        if (index < 0)
            break;
    }
    return ticks;
}

int safeTicksAhead(const Level& level, const MoveTable& moves, const Start& start) {
    return safeTicksAhead(level, moves, start, ticksInASecond(level.rules));
}

bool isUsableStart(const Level& level, const Start& start) {
    if (!startFits(level.grid, start))
        return false;
    std::vector<Cell> taken =
        level.secondStart ? startCells(level.grid, *level.secondStart) : std::vector<Cell>();
    if (const std::optional<Cell> apple = level.firstApple())
        taken.push_back(*apple);
    return std::ranges::none_of(
        taken, [&](Cell cell) { return std::ranges::count(startCells(level.grid, start), cell) > 0; });
}

} // namespace

bool hasSecondAhead(const Level& level, const MoveTable& moves, const Start& start) {
    return safeTicksAhead(level, moves, start) == ticksInASecond(level.rules);
}

bool crashesWithin(const Level& level, Player player, int ticks) {
    if (safeTicksAhead(level, MoveTable(level.grid, level.rules.edges), level.startOf(player), ticks) < ticks)
        return true;
    if (!level.isForTwo())
        return false;
    Game game(level, 1);
    game.hideApple();
    while (game.isPlaying() && game.tick() < ticks)
        game.step();
    return game.snake(player).crashCause().has_value();
}

bool startsSuddenly(const Level& level, Player player) {
    return crashesWithin(level, player, ticksInASecond(level.rules));
}

std::vector<Start> startsByDistance(const Level& level) {
    std::vector<Start> starts;
    for (int index = 0; index < level.grid.cellCount(); ++index) {
        for (const Heading heading : allHeadings) {
            const Start start{level.grid.cellAt(index), heading, level.start.length};
            if (isUsableStart(level, start))
                starts.push_back(start);
        }
    }
    const Cell from = level.start.head;
    std::ranges::stable_sort(starts, {},
                             [from](const Start& start) { return stepsBetween(start.head, from); });
    return starts;
}

Start chooseStart(const Level& level) {
    const MoveTable moves(level.grid, level.rules.edges);
    if (isUsableStart(level, level.start) && hasSecondAhead(level, moves, level.start))
        return level.start;
    const std::vector<Start> starts = startsByDistance(level);
    const auto best = std::ranges::max_element(
        starts, {}, [&](const Start& start) { return safeTicksAhead(level, moves, start); });
    return best == starts.end() ? level.start : *best;
}

Start startAt(const Level& level, Cell head) {
    const MoveTable moves(level.grid, level.rules.edges);
    Start best{head, Heading::Right, 1};
    int bestTicks = -1;
    for (int length = level.start.length; length > 0 && bestTicks <= 0; --length) {
        for (const Heading heading : allHeadings) {
            const Start start{head, heading, length};
            const int ticks = isUsableStart(level, start) ? safeTicksAhead(level, moves, start) : -1;
            if (ticks > bestTicks) {
                best = start;
                bestTicks = ticks;
            }
        }
    }
    return best;
}

} // namespace garden
