#include "core/puzzles/solver.h"

#include "core/puzzles/hasty_player.h"
#include "core/puzzles/way_search.h"

#include <climits>
#include <stdexcept>

namespace garden {
namespace {

/// The search has its own copy of the rules, so the engine has the last word on each win.
Solution replayed(Game game, Solution solution) {
    game.playAll(solution.moves);
    if (game.state() != GameState::Won || game.tick() != std::ssize(solution.moves))
        throw std::logic_error("the engine does not confirm a puzzle's solution");
    return solution;
}

PuzzleResult findAnyWin(const Game& game, WaySearch& search, Budget& budget) {
    PuzzleResult result;
    for (int count = game.level().goal(); count > 0; count = *result.uneatable) {
        const std::optional<std::string> way = search.anyWay(count);
        if (way && result.uneatable)
            result.furthest = {*way, count};
        else if (way)
            result.solution = replayed(game, {*way, false});
        if (way)
            return result;
        result.hardest = search.mostEaten();
        if (budget.isSpent())
            return result;
        result.uneatable = search.mostEaten();
    }
    result.furthest.emplace();
    return result;
}

/// A search that rushes ahead can lose itself among near misses, as on a long trail of apples where the tail
/// never moves. Such a puzzle may still be easy in another order.
std::optional<Solution> findWinOtherwise(const Game& game, const Cancelled& cancelled) {
    const long long steps = stepsForPuzzle(game.level()) / 4;
    Budget budget(steps, cancelled);
    if (const std::optional<std::string> way = WaySearch(game, budget).shortestWay(INT_MAX))
        return replayed(game, {*way, true});
    budget = Budget(steps, cancelled);
    const std::optional<Attempt> hasty = playHastily(game.level(), budget);
    if (!hasty || hasty->eaten < game.level().goal())
        return std::nullopt;
    return replayed(game, {hasty->moves, false});
}

/// With the shortest win, if the first search finds any.
PuzzleResult findShortestWin(const Game& game, const Cancelled& cancelled) {
    Budget budget(stepsForPuzzle(game.level()), cancelled);
    WaySearch search(game, budget);
    PuzzleResult result = findAnyWin(game, search, budget);
    if (!result.solution)
        return result;
    budget = Budget(stepsForPuzzle(game.level()), cancelled);
    if (const std::optional<std::string> way = search.shortestWay(result.solution->par().moves - 1))
        result.solution = replayed(game, {*way, true});
    else
        result.solution->isShortest = !budget.isSpent();
    return result;
}

} // namespace

long long stepsForPuzzle(const Level& puzzle) {
    return 80'000'000 + 40LL * puzzle.goal() * puzzle.grid.cellCount();
}

PuzzleResult solvePuzzle(const Level& puzzle, const Cancelled& cancelled) {
    const Game game(puzzle, 1);
    PuzzleResult result = findShortestWin(game, cancelled);
    if (!result.solution && !result.uneatable)
        result.solution = findWinOtherwise(game, cancelled);
    return result;
}

PuzzleResult tryPuzzle(const Level& puzzle, Budget& budget) {
    const Game game(puzzle, 1);
    budget.spend(40LL * puzzle.grid.cellCount());
    WaySearch search(game, budget);
    return findAnyWin(game, search, budget);
}

} // namespace garden
