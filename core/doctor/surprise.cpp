#include "core/doctor/surprise.h"

#include "core/doctor/advice.h"
#include "core/doctor/budget.h"
#include "core/edit/painting.h"
#include "core/game/start_finder.h"
#include "core/puzzles/puzzle_maker.h"

#include <algorithm>
#include <string_view>

namespace garden {
namespace {

/// What makes a garden of one difficulty. The doctor has the last word.
struct GardenRecipe {
    int fewestHedges;
    int mostHedges;
    /// The paths between hedges are at least this wide.
    int pathWidth;
    int goal;
    limits::Range gapMs;
};

constexpr std::array<GardenRecipe, 5> gardenRecipes{{
    {1, 2, 2, 5, {260, 340}},
    {2, 3, 2, 8, {230, 310}},
    {2, 4, 1, 10, {200, 280}},
    {3, 5, 1, 12, {170, 250}},
    {4, 6, 1, 15, {130, 210}},
}};

/// Under a second's work.
constexpr long long stepsForSurprisePuzzle = 200'000'000;

/// Hedges as the moves of a pen, which are then turned and mirrored.
constexpr std::array<std::string_view, 14> hedgeStrokes{"RDL",    "RDL",   "RR",   "RRR",   "RRRR",
                                                        "RD",     "RRDD",  "RRRD", "RRRDD", "RRLDD",
                                                        "RRLUDD", "RRDLL", "RDRD", "RRRRDD"};

class GardenDesigner {
public:
    GardenDesigner(const GardenRecipe& recipe, Chance& chance)
        : m_recipe(recipe), m_chance(chance), m_isPinwheel(chance.below(4) == 0) {}

    /// None if the hedges or portals found no room.
    std::optional<Grid> design(bool withPortals) {
        plantBorder();
        const int hedges =
            m_recipe.fewestHedges + m_chance.below(m_recipe.mostHedges - m_recipe.fewestHedges + 1);
        int planted = 0;
        for (int attempt = 0; attempt < 200 && planted < (m_isPinwheel ? 2 * hedges : hedges); ++attempt)
            planted += tryHedge();
        if (planted < m_recipe.fewestHedges || (withPortals && !placePortals()))
            return std::nullopt;
        return m_grid;
    }

private:
    Cell across(Cell cell) const {
        return {m_grid.width() + 1 - cell.column, m_grid.height() + 1 - cell.row};
    }

    std::vector<Cell> imagesOf(Cell cell) const {
        const Cell far = across(cell);
        if (m_isPinwheel)
            return {cell, far};
        return {cell, far, {far.column, cell.row}, {cell.column, far.row}};
    }

    void plant(Cell cell) {
        for (const Cell image : imagesOf(cell))
            m_grid.set(image, Tile::Wall);
    }

    /// A full hedge, one with gates, or only its corners.
    void plantBorder() {
        const int gateWidth = m_chance.pick(std::array{0, 0, 1, 2, 4});
        const bool hasSideGates = m_chance.below(3) > 0;
        for (int index = 0; index < m_grid.cellCount(); ++index) {
            const Cell cell = m_grid.cellAt(index);
            const int column = std::min(cell.column, across(cell).column);
            const int row = std::min(cell.row, across(cell).row);
            if ((row == 1 && column <= m_grid.width() / 2 - gateWidth) ||
                (column == 1 && row <= m_grid.height() / 2 - (hasSideGates ? gateWidth : 0)))
                plant(cell);
        }
    }

    bool isClearAround(Cell centre, int reach) const {
        for (int row = centre.row - reach; row <= centre.row + reach; ++row) {
            for (int column = centre.column - reach; column <= centre.column + reach; ++column) {
                if (!m_grid.contains({column, row}) || m_grid.at(Cell{column, row}) != Tile::Grass)
                    return false;
            }
        }
        return true;
    }

    Cell anyCell() { return m_grid.cellAt(m_chance.below(m_grid.cellCount())); }

    bool tryHedge() {
        const int turns = m_chance.below(4);
        const int mirror = m_chance.pick(std::array{1, 3});
        std::vector<Cell> hedge{anyCell()};
        for (const char letter : m_chance.pick(hedgeStrokes)) {
            const int heading = static_cast<int>(*headingFromLetter(letter)) * mirror + turns;
            hedge.push_back(moved(hedge.back(), allHeadings[heading % 4]));
        }
        // A hedge may meet its own mirror image, which makes one larger shape, but not overlap it.
        const Cell first = hedge.front();
        const auto fits = [&](Cell cell) {
            const bool sameSide = (cell.column > m_grid.width() / 2) == (first.column > m_grid.width() / 2);
            const bool sameHalf = (cell.row > m_grid.height() / 2) == (first.row > m_grid.height() / 2);
            return sameSide && sameHalf && isClearAround(cell, m_recipe.pathWidth);
        };
        if (!std::ranges::all_of(hedge, fits))
            return false;
        for (const Cell cell : hedge)
            plant(cell);
        return true;
    }

    bool placePortals() {
        for (int attempt = 0; attempt < 100; ++attempt) {
            const Cell cell = anyCell();
            const Cell far = across(cell);
            if (isClearAround(cell, 1) && stepsBetween(far, cell) >= 10) {
                m_grid.set(cell, Tile::PortalO);
                m_grid.set(far, Tile::PortalO);
                return true;
            }
        }
        return false;
    }

    const GardenRecipe& m_recipe;
    Chance& m_chance;
    /// The same when turned upside down, where the others are the same in both mirrors.
    bool m_isPinwheel;
    Grid m_grid;
};

} // namespace

std::optional<Level> surpriseLevel(int difficulty, bool withPortals, int seed, bool forTwo) {
    if (difficulty < 1 || difficulty > std::ssize(gardenRecipes))
        return std::nullopt;
    const GardenRecipe& recipe = gardenRecipes[difficulty - 1];
    Chance chance(static_cast<std::uint64_t>(seed) * 10 + difficulty * 2 + withPortals);
    const auto isFlaw = [](const Finding& finding) { return !finding.isLessonNote(); };
    for (int attempt = 0, examinations = 0; attempt < 2000 && examinations < 150; ++attempt) {
        std::optional<Grid> grid = GardenDesigner(recipe, chance).design(withPortals);
        if (!grid)
            continue;
        Level level{.grid = std::move(*grid),
                    .rules = {.goal = recipe.goal, .speedupMs = 5, .waitForKey = forTwo}};
        level.rules.gapMs = (recipe.gapMs.lowest + recipe.gapMs.highest) / 2;
        while (recipe.gapMs.contains(level.rules.gapMs)) {
            level.start = chooseStart(aloneIn(level, Player::First));
            // Every design is the same after a half turn.
            if (forTwo)
                level.secondStart = reflected(level.start, Area::of(level.grid), Mirror::Both);
            const Diagnosis diagnosis = diagnose(level);
            ++examinations;
            if (diagnosis.verdict != Verdict::Fair || std::ranges::any_of(diagnosis.findings, isFlaw))
                break;
            if (diagnosis.difficulty == difficulty)
                return level;
            // The speed moves only away from the middle, so this ends.
            const int change = diagnosis.difficulty > difficulty ? 20 : -20;
            if (change * (2 * level.rules.gapMs - recipe.gapMs.lowest - recipe.gapMs.highest) < 0)
                break;
            level.rules.gapMs += change;
        }
    }
    return std::nullopt;
}

std::optional<Level> surprisePuzzle(int difficulty, bool withPortals, int seed) {
    constexpr int gardensTried = 8;
    // It takes narrow paths and a long snake to be cornered, however easy the puzzle is.
    const GardenRecipe& recipe = gardenRecipes.at(std::max(difficulty, 4) - 1);
    Chance chance(static_cast<std::uint64_t>(seed) * 10 + difficulty * 2 + withPortals);
    for (int attempt = 0, tried = 0; attempt < 2000 && tried < gardensTried; ++attempt) {
        std::optional<Grid> grid = GardenDesigner(recipe, chance).design(withPortals);
        if (!grid)
            continue;
        Level garden{.grid = std::move(*grid), .start = {.length = 7}};
        garden.start = chooseStart(garden);
        if (isBroken(garden) ||
            !std::ranges::all_of(findAdvice(garden, MoveTable(garden.grid, garden.rules.edges)),
                                 &Finding::isLessonNote))
            continue;
        ++tried;
        Budget budget(stepsForSurprisePuzzle / gardensTried);
        if (std::optional<Level> puzzle = withPlannedApples(garden, difficulty, chance, budget))
            return puzzle;
    }
    return std::nullopt;
}

std::optional<Level> surpriseApples(const Level& garden, int difficulty, int seed,
                                    const Cancelled& cancelled) {
    Chance chance(static_cast<std::uint64_t>(seed) * 10 + difficulty);
    Budget budget(stepsForSurprisePuzzle, cancelled);
    return withPlannedApples(garden, difficulty, chance, budget);
}

} // namespace garden
