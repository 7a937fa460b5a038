#include "core/fixes/doors.h"

#include "core/doctor/blocks.h"
#include "core/fixes/door_choices.h"

#include <map>
#include <set>

namespace garden {
namespace {

bool wallsMatchIn(const Grid& grid, Mirror mirror) {
    return std::ranges::all_of(grid.cellsOf(Tile::Wall), [&](Cell cell) {
        return grid.at(reflected(cell, Area::of(grid), mirror)) == Tile::Wall;
    });
}

/// A beam search over plans, which are sets of walls to take away. It takes up the plans of one wall, then
/// those of two, and so on. Of each size it extends the few with the fewest weak spots, by each door beside
/// one spot. Only a plan with no weak spot is worth the doctor's real search.
class DoorSearch {
public:
    DoorSearch(const Level& level, const Symmetry& symmetry, Trials& trials)
        : m_level(level), m_symmetry(symmetry), m_trials(trials), m_budget(trials.budget()),
          m_choices(level) {}

    std::optional<Level> find() {
        consider({});
        while (!m_plansBySize.empty() && !m_budget.isSpent()) {
            std::vector<Plan> plans = std::move(m_plansBySize.extract(m_plansBySize.begin()).mapped());
            std::ranges::stable_sort(plans, {}, &Plan::rank);
            if (const Plan* proved = tryOut(plans))
                return opened(withoutNeedless(proved->walls));
            std::ranges::stable_sort(plans, {}, &Plan::rank);
            plans.resize(std::min(plans.size(), beamWidth(plans.front())));
            for (const Plan& plan : plans)
                extend(plan);
        }
        return std::nullopt;
    }

private:
    struct Plan {
        /// Sorted.
        std::vector<int> walls;
        WeakSpots spots;
        int oddness = 0;

        std::tuple<int, int, int> rank() const {
            return {spots.count, spots.count == 0 ? 0 : spots.narrowCells, oddness};
        }
    };

    /// Narrower where the steps that are left would not see a wide search through.
    std::size_t beamWidth(const Plan& best) const {
        constexpr long long widest = 24;
        constexpr long long doorsEach = 16;
        const long long stepsEach = (best.spots.count + 2) * doorsEach * stepsToWeigh();
        return std::clamp(m_budget.left() / (2 * stepsEach), 1LL, widest);
    }

    long long stepsToWeigh() const { return 4LL * m_level.grid.cellCount(); }

    Level opened(const std::vector<int>& walls) const {
        Level level{.grid = m_level.grid, .start = m_level.start, .rules = m_level.rules};
        for (const int wall : walls)
            level.grid.set(level.grid.cellAt(wall), Tile::Grass);
        return level;
    }

    WeakSpots weigh(const std::vector<int>& walls) {
        m_budget.spend(stepsToWeigh());
        const Level level = opened(walls);
        return findWeakSpots(level.grid, m_choices.movesOf(level.grid), level.start.head,
                             longestSnake(level));
    }

    void consider(std::vector<int> walls) {
        std::ranges::sort(walls);
        walls.erase(std::unique(walls.begin(), walls.end()), walls.end());
        if (!m_considered.insert(walls).second)
            return;
        Plan plan{.walls = walls, .spots = weigh(walls)};
        for (const int wall : walls)
            plan.oddness += m_choices.oddnessOf(wall);
        m_plansBySize[walls.size()].push_back(std::move(plan));
    }

    std::vector<int> imagesOf(int wall) const {
        std::vector<int> images;
        for (const Cell image : m_symmetry.imagesOf(m_level.grid.cellAt(wall)))
            images.push_back(m_level.grid.indexOf(image));
        return images;
    }

    void extend(const Plan& plan) {
        constexpr std::size_t mostDoors = 96;
        std::vector<Door> doors = m_choices.beside(plan.spots.smallest, opened(plan.walls).grid);
        m_budget.spend(stepsToWeigh() + std::ssize(doors) * 16);
        while (doors.size() > mostDoors) {
            std::swap(doors[m_chance.below(static_cast<int>(doors.size()))], doors.back());
            doors.pop_back();
        }
        for (const Door& door : doors) {
            std::vector<int> walls = plan.walls;
            for (const int wall : door)
                std::ranges::copy(imagesOf(wall), std::back_inserter(walls));
            if (!m_budget.isSpent())
                consider(std::move(walls));
        }
    }

    /// The first plan that is proved, if any. Each other plan without a weak spot gets one, or is dropped.
    const Plan* tryOut(std::vector<Plan>& plans) {
        constexpr int mostTrials = 8;
        constexpr int untried = 1'000'000;
        int trials = 0;
        for (Plan& plan : plans) {
            if (plan.spots.count > 0)
                break;
            const Level level = opened(plan.walls);
            const bool isTried = ++trials <= mostTrials && !m_budget.isSpent();
            const std::optional<Patrol> patrol = isTried ? m_trials.patrolOf(level) : std::nullopt;
            if (isProof(patrol, level))
                return &plan;
            // Blocks can be large enough and still hold no loop that long, or none that the start leads to.
            std::vector<int> doubtful = patrol ? patrol->missed : std::vector<int>();
            if (doubtful.empty())
                doubtful =
                    findBlocks(m_choices.movesOf(level.grid), level.grid.indexOf(level.start.head)).cells;
            plan.spots = {1, isTried ? static_cast<int>(doubtful.size()) : untried, std::move(doubtful)};
        }
        return nullptr;
    }

    /// A later door can make an earlier one needless.
    std::vector<int> withoutNeedless(std::vector<int> walls) {
        for (const int wall : std::vector(walls)) {
            std::vector<int> fewer = walls;
            for (const int image : imagesOf(wall))
                std::erase(fewer, image);
            if (fewer != walls && !m_budget.isSpent() && weigh(fewer).count == 0 &&
                m_trials.isFair(opened(fewer)))
                walls = std::move(fewer);
        }
        return walls;
    }

    const Level& m_level;
    const Symmetry& m_symmetry;
    Trials& m_trials;
    Budget& m_budget;
    DoorChoices m_choices;
    Chance m_chance{1};
    std::map<std::size_t, std::vector<Plan>> m_plansBySize;
    std::set<std::vector<int>> m_considered;
};

} // namespace

Symmetry::Symmetry(const Grid& grid) : m_board(Area::of(grid)) {
    for (const Mirror mirror : {Mirror::LeftRight, Mirror::TopBottom, Mirror::Both}) {
        if (wallsMatchIn(grid, mirror))
            m_mirrors.push_back(mirror);
    }
}

std::vector<Cell> Symmetry::imagesOf(Cell cell) const {
    std::vector<Cell> images{cell};
    for (const Mirror mirror : m_mirrors) {
        if (const Cell image = reflected(cell, m_board, mirror); std::ranges::count(images, image) == 0)
            images.push_back(image);
    }
    return images;
}

bool Symmetry::holdsFor(const Grid& grid) const {
    return std::ranges::all_of(m_mirrors, [&](Mirror mirror) { return wallsMatchIn(grid, mirror); });
}

std::optional<Level> withDoors(const Level& level, const Symmetry& symmetry, Trials& trials) {
    Level opened = level;
    for (const Player player : level.players()) {
        const std::optional<Level> alone = DoorSearch(aloneIn(opened, player), symmetry, trials).find();
        if (!alone)
            return std::nullopt;
        opened.grid = alone->grid;
    }
    return opened;
}

} // namespace garden
