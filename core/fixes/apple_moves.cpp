#include "core/fixes/apple_moves.h"

#include "core/edit/apples.h"
#include "core/edit/reshaping.h"

namespace garden {
namespace {

/// The cause of a fault may lie this many apples before the first that cannot be eaten, as in a dead end.
constexpr int applesToBlame = 2;

struct AppleMove {
    int index;
    Cell to;
};

/// The nearest come first, and of those the ones of the later apple.
std::vector<AppleMove> movesAround(const Level& puzzle, int uneatable) {
    std::vector<AppleMove> moves;
    for (int index = uneatable; index >= std::max(0, uneatable - applesToBlame); --index) {
        for (const Cell cell : freeGrassByDistance(puzzle, puzzle.apples[index]))
            moves.push_back({index, cell});
    }
    std::ranges::stable_sort(
        moves, {}, [&](const AppleMove& move) { return stepsBetween(puzzle.apples[move.index], move.to); });
    return moves;
}

/// With the nearest move that gives a win. Failing that, the nearest of those that let the snake eat most.
std::optional<Level> withOneAppleMoved(const Level& puzzle, int uneatable, Trials& trials) {
    // Past this many apples, another fault is one of its own, which no move here would mend.
    const int enough = std::min(puzzle.goal(), uneatable + 2 * applesToBlame + 1);
    std::optional<Level> best;
    int mostEaten = uneatable;
    // Once some move helps, a better one is worth only a share of the budget, since more faults may follow.
    const long long leftForLater = trials.budget().left() / 8 * 7;
    for (const AppleMove& move : movesAround(puzzle, uneatable)) {
        if (mostEaten >= enough || trials.budget().isSpent() ||
            (best && trials.budget().left() < leftForLater))
            break;
        Level moved = puzzle;
        moved.apples[move.index] = move.to;
        const PuzzleResult result = trials.tryOut(moved);
        if (const int eaten = result.solution ? moved.goal() : result.furthest.value_or(Attempt()).eaten;
            eaten > mostEaten) {
            mostEaten = eaten;
            best = std::move(moved);
        }
    }
    return best;
}

} // namespace

std::optional<Level> withApplesInReach(Level puzzle, Trials& trials) {
    Budget first(stepsForPuzzle(puzzle), trials.cancelled());
    for (PuzzleResult result = tryPuzzle(puzzle, first); !result.solution; result = trials.tryOut(puzzle)) {
        std::optional<Level> moved =
            result.uneatable ? withOneAppleMoved(puzzle, *result.uneatable, trials) : std::nullopt;
        if (!moved)
            return std::nullopt;
        puzzle = std::move(*moved);
    }
    return puzzle;
}

Level withApplesOnFreeGrass(Level puzzle) {
    for (int index = 0; index < puzzle.goal(); ++index) {
        if (isAppleMisplaced(puzzle, index))
            moveAppleToFreeGrass(puzzle, index);
    }
    return puzzle;
}

} // namespace garden
