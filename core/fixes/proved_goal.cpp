#include "core/fixes/proved_goal.h"

#include "core/fixes/trials.h"

#include <numeric>

namespace garden {

std::optional<ProvedGoal> findProvedGoal(const Level& level, const Cancelled& cancelled) {
    constexpr int secondLooks = 6;
    Trials trials(level, cancelled);
    std::optional<ProvedGoal> best;
    const auto proves = [&](int goal) {
        Level lower = level;
        lower.rules.goal = goal;
        const std::optional<Route> route = trials.proofOf(lower);
        if (route)
            best = {goal, *route};
        return route.has_value();
    };
    if (!proves(1))
        return std::nullopt;
    // Higher goals make the snake no longer, so they fare as the level's own did.
    const int tooHigh = longestSnake(level) + 1 - level.start.length;
    for (int failed = tooHigh; best->goal + 1 < failed && !trials.budget().isSpent();) {
        if (const int middle = std::midpoint(best->goal, failed); !proves(middle))
            failed = middle;
    }
    // The search can miss one goal and find the next.
    for (int goal = best->goal + 2;
         goal < std::min(tooHigh, best->goal + secondLooks) && !trials.budget().isSpent(); ++goal)
        proves(goal);
    return best;
}

} // namespace garden
