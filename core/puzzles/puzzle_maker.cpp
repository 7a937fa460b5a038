#include "core/puzzles/puzzle_maker.h"

#include "core/edit/apples.h"
#include "core/edit/reshaping.h"
#include "core/puzzles/hasty_player.h"
#include "core/puzzles/way_search.h"

namespace garden {
namespace {

struct PuzzleRecipe {
    int apples;
    int traps;
};

constexpr std::array<PuzzleRecipe, 5> puzzleRecipes{{{3, 1}, {5, 1}, {7, 2}, {9, 2}, {12, 3}}};
/// A short snake in a wide garden cannot corner itself, so the longer the search takes, the more apples a
/// puzzle may have beyond its recipe.
constexpr long long mostSpareApples = 14;
constexpr long long stepsForSpareApple = 5'000'000;
/// A shorter snake is never in its own way.
constexpr int shortestTrappedSnake = 5;
/// No trial of one apple may use up the whole budget.
constexpr long long stepsForTrial = 400'000;

/// Lays one puzzle apple by apple, and keeps a way that eats them all. A *trap* is a pair of apples: the
/// quickest way to the first leaves no way to the second, and a slower way does.
class AppleLayer {
public:
    /// A strict one takes only traps in which every quickest way loses, and not only the hasty player's.
    AppleLayer(Level garden, bool isStrict, Chance& chance, Budget& budget)
        : m_level(std::move(garden)), m_isStrict(isStrict), m_chance(chance), m_budget(budget) {}

    std::optional<Level> lay(const PuzzleRecipe& recipe, int spareApples) {
        int traps = 0;
        while (count() < recipe.apples || traps == 0) {
            // The traps are spread out, and the last one ends the puzzle.
            const bool isTrapDue = count() + 2 >= recipe.apples * (traps + 1) / recipe.traps;
            if (count() >= recipe.apples + spareApples || m_budget.isSpent())
                return std::nullopt;
            if (isTrapDue && m_level.start.length + count() + 1 >= shortestTrappedSnake && layTrap())
                ++traps;
            else if (!layPlainApple())
                return std::nullopt;
        }
        return m_level;
    }

private:
    int count() const { return static_cast<int>(m_level.apples.size()); }

    /// Free grass within so many steps of the last apple, in a random order.
    std::vector<Cell> someCells(limits::Range steps, std::size_t most) {
        const Cell last = m_level.isPuzzle() ? m_level.apples.back() : m_level.start.head;
        std::vector<Cell> cells = freeGrassByDistance(m_level, last);
        m_budget.spend(20LL * m_level.grid.cellCount());
        std::erase_if(cells, [&](Cell cell) { return !steps.contains(stepsBetween(cell, last)); });
        for (int index = 0; index < std::ssize(cells); ++index)
            std::swap(cells[index], cells[m_chance.below(index + 1)]);
        cells.resize(std::min(cells.size(), most));
        return cells;
    }

    /// The game with more apples, once all the earlier ones are eaten.
    Game gameWith(std::initializer_list<Cell> apples) {
        Level level = m_level;
        for (const Cell apple : apples)
            placeApple(level, apple);
        m_budget.spend(20LL * level.grid.cellCount());
        Game game(level, 1);
        game.playAll(m_way);
        return game;
    }

    template <typename Search>
    auto briefly(Search search) {
        Budget brief(stepsForTrial);
        auto result = search(brief);
        m_budget.spend(brief.used());
        return result;
    }

    void take(const Game& game, const std::string& way) {
        m_level = game.level();
        m_way += way;
    }

    bool layPlainApple() {
        return std::ranges::any_of(someCells({3, 9}, 12), [this](Cell cell) {
            const Game game = gameWith({cell});
            const std::optional<std::string> way =
                briefly([&](Budget& brief) { return hastyWay(game, brief); });
            if (way)
                take(game, *way);
            return way.has_value();
        });
    }

    bool layTrap() {
        const std::vector<Cell> targets = someCells({3, 12}, 40);
        return !targets.empty() && std::ranges::any_of(someCells({1, 12}, 60), [&](Cell bait) {
            const Cell next = m_chance.pick(targets);
            if (stepsBetween(bait, next) < 3 || m_budget.isSpent())
                return false;
            const Game game = gameWith({bait, next});
            const std::optional<std::string> way =
                briefly([&](Budget& brief) { return wayPastTrap(game, brief); });
            if (way)
                take(game, *way);
            return way.has_value();
        });
    }

    /// The shortest way to eat the game's last two apples, if they are a trap.
    std::optional<std::string> wayPastTrap(const Game& game, Budget& brief) const {
        const std::optional<std::string> hasty = hastyWay(game, brief);
        if (!hasty)
            return std::nullopt;
        Game after = game;
        after.playAll(*hasty);
        if (WaySearch(after, brief).anyWay(1) || brief.isSpent())
            return std::nullopt;
        std::optional<std::string> planned = WaySearch(game, brief).shortestWay(INT_MAX);
        Game asQuick = game;
        asQuick.playAll(planned.value_or("").substr(0, hasty->size()));
        return m_isStrict && asQuick.score() > game.score() ? std::nullopt : planned;
    }

    Level m_level;
    bool m_isStrict;
    Chance& m_chance;
    Budget& m_budget;
    std::string m_way;
};

} // namespace

std::optional<Level> withPlannedApples(Level garden, int difficulty, Chance& chance, Budget& budget) {
    const Turning turning = garden.isPuzzle() ? garden.rules.turning : Turning::OnlyWhenSteered;
    garden.apples.clear();
    const long long strictUntil = budget.left() / 2;
    while (!budget.isSpent()) {
        const auto spareApples =
            static_cast<int>(std::min(budget.used() / stepsForSpareApple, mostSpareApples));
        std::optional<Level> puzzle = AppleLayer(garden, budget.left() > strictUntil, chance, budget)
                                          .lay(puzzleRecipes.at(difficulty - 1), spareApples);
        if (!puzzle)
            continue;
        puzzle->rules.turning = turning;
        // The Doctor has the last word. A puzzle that it would take long over is given up.
        Budget brief(std::min(budget.left(), 20 * stepsForTrial));
        const Game game(*puzzle, 1);
        const bool hasPar = WaySearch(game, brief).shortestWay(INT_MAX).has_value();
        budget.spend(brief.used());
        if (const Diagnosis diagnosis = hasPar ? diagnose(*puzzle) : Diagnosis();
            diagnosis.needsPlanning() && diagnosis.par()->isProved)
            return puzzle;
    }
    return std::nullopt;
}

} // namespace garden
