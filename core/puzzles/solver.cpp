#include "core/puzzles/solver.h"

#include "core/puzzles/way_search.h"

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

} // namespace

long long stepsForPuzzle(const Level& puzzle) {
    return 80'000'000 + 40LL * puzzle.goal() * puzzle.grid.cellCount();
}

PuzzleResult solvePuzzle(const Level& puzzle, const Cancelled& cancelled) {
    const Game game(puzzle, 1);
    Budget budget(stepsForPuzzle(puzzle), cancelled);
    WaySearch search(game, budget);
    PuzzleResult result = findAnyWin(game, search, budget);
    if (!result.solution)
        return result;
    budget = Budget(stepsForPuzzle(puzzle), cancelled);
    if (const std::optional<std::string> way = search.shortestWay(result.solution->par().moves - 1))
        result.solution = replayed(game, {*way, true});
    else
        result.solution->isShortest = !budget.isSpent();
    return result;
}

PuzzleResult tryPuzzle(const Level& puzzle, Budget& budget) {
    const Game game(puzzle, 1);
    budget.spend(40LL * puzzle.grid.cellCount());
    WaySearch search(game, budget);
    return findAnyWin(game, search, budget);
}

} // namespace garden
