#include "core/doctor/traps.h"

#include "core/doctor/blocks.h"

#include <algorithm>

namespace garden {
namespace {

/// A pose is a head's cell and the heading in which it arrived. Poses ignore the body, so they allow
/// more than any snake can do, and what they rule out is impossible.
constexpr int poseOf(int cell, Heading heading) {
    return cell * 4 + static_cast<int>(heading);
}

class TrapFinder {
public:
    TrapFinder(const Level& level, const MoveTable& moves)
        : m_level(level), m_grid(level.grid), m_moves(moves), m_goal(judgedGoal(level)),
          m_longest(longestSnake(level)), m_grassCount(static_cast<int>(m_grid.cellsOf(Tile::Grass).size())),
          m_canLandFirst(level), m_isUnderSnake(m_grid.cellCount()), m_traps(m_grid.cellCount()) {
        for (const Cell cell : startCells(m_grid, level.start))
            m_isUnderSnake[m_grid.indexOf(cell)] = true;
    }

    std::vector<std::optional<Finding::Code>> find() {
        markTightPockets();
        const std::vector<bool> reachable = reachablePoses();
        const std::vector<int> grassAhead = grassAheadOfDoomedPoses();
        for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
            if (!isOpen(m_grid.at(cell)) || m_isUnderSnake[cell])
                continue;
            int mostInReach = -1;
            for (const Heading heading : allHeadings) {
                if (reachable[poseOf(cell, heading)])
                    mostInReach = std::max(mostInReach, grassAhead[poseOf(cell, heading)]);
            }
            const int fatalApple = m_canLandFirst(m_grid.cellAt(cell)) ? 1 : 2;
            if (mostInReach < 0 && m_goal >= fatalApple)
                m_traps[cell] = Finding::Code::Unreachable;
            else if (m_goal > fatalApple && m_grassCount - mostInReach > m_level.start.length + fatalApple)
                m_traps[cell] = Finding::Code::DeadEnd;
        }
        return std::move(m_traps);
    }

private:
    int grassAt(int cell) const { return m_grid.at(cell) == Tile::Grass ? 1 : 0; }

    std::vector<bool> reachablePoses() const {
        const Start& start = m_level.start;
        std::vector<bool> reached(m_grid.cellCount() * 4);
        std::vector<int> waiting{poseOf(m_grid.indexOf(start.head), start.heading)};
        // A snake of one cell may reverse before its first tick.
        if (start.length == 1)
            waiting.push_back(poseOf(m_grid.indexOf(start.head), opposite(start.heading)));
        while (!waiting.empty()) {
            const int pose = waiting.back();
            waiting.pop_back();
            for (const Heading heading : allHeadings) {
                const int next = m_moves.next(pose / 4, heading);
                if (next < 0 || heading == opposite(allHeadings[pose % 4]) || reached[poseOf(next, heading)])
                    continue;
                reached[poseOf(next, heading)] = true;
                waiting.push_back(poseOf(next, heading));
            }
        }
        return reached;
    }

    /// For a pose from which every way ends in a crash, the grass still in reach; for the others, all grass.
    std::vector<int> grassAheadOfDoomedPoses() const {
        const int poseCount = m_grid.cellCount() * 4;
        std::vector<int> waysOn(poseCount);
        std::vector<int> grass(poseCount);
        std::vector<int> doomed;
        for (int pose = 0; pose < poseCount; ++pose) {
            for (const Heading heading : allHeadings)
                waysOn[pose] +=
                    heading != opposite(allHeadings[pose % 4]) && m_moves.next(pose / 4, heading) >= 0;
            if (waysOn[pose] == 0)
                doomed.push_back(pose);
        }
        std::vector<int> result(poseCount, m_grassCount);
        while (!doomed.empty()) {
            const int pose = doomed.back();
            doomed.pop_back();
            // What lies ahead of a doomed pose is a tree, so the sum counts no cell twice.
            result[pose] = grass[pose] + grassAt(pose / 4);
            const Heading back = opposite(allHeadings[pose % 4]);
            const int before = m_moves.next(pose / 4, back);
            for (const Heading heading : allHeadings) {
                if (before < 0 || heading == back)
                    continue;
                grass[poseOf(before, heading)] += result[pose];
                if (--waysOn[poseOf(before, heading)] == 0)
                    doomed.push_back(poseOf(before, heading));
            }
        }
        return result;
    }

    void markTightPockets() {
        if (m_goal < 2 || m_level.rules.firstApple.kind != FirstApple::Kind::Anywhere)
            return;
        const BlockTree tree = findBlocks(m_moves, m_grid.indexOf(m_level.start.head));
        // The outermost pocket comes first, and takes in those behind it.
        for (auto block = tree.blocks.rbegin(); block != tree.blocks.rend(); ++block) {
            if (m_traps[block->cells.front()] || block->behindEnd - block->behindBegin + 1 >= m_longest)
                continue;
            const std::vector<int> pocket(tree.cells.begin() + block->behindBegin,
                                          tree.cells.begin() + block->behindEnd);
            if (isTooTight(block->gate, pocket)) {
                for (const int cell : pocket)
                    m_traps[cell] = Finding::Code::TooTight;
            }
        }
    }

    bool isTooTight(int gate, const std::vector<int>& pocket) const {
        const auto isUnderSnake = [&](int cell) { return m_isUnderSnake[cell]; };
        const int size = static_cast<int>(pocket.size());
        int grassInside = 0;
        for (const int cell : pocket)
            grassInside += grassAt(cell);
        if (grassInside == 0 || m_grassCount - grassInside - grassAt(gate) <= m_longest ||
            isUnderSnake(gate) || std::ranges::any_of(pocket, isUnderSnake))
            return false;
        if (m_goal == 2 || grassInside == size || m_level.start.length > size + 1)
            return true;

        // A shorter snake can run through the pocket and shield its few grass cells with its tail while
        // it eats outside. Apples must be able to land so far off that the tail has left by then.
        Distances distances = distancesFrom(m_moves, gate);
        for (const int cell : pocket)
            distances[cell] = 0;
        int farGrass = 0;
        for (int cell = 0; cell < m_grid.cellCount(); ++cell)
            farGrass += distances[cell] >= size - grassInside + 2 ? grassAt(cell) : 0;
        return farGrass >= m_longest - 1;
    }

    const Level& m_level;
    const Grid& m_grid;
    const MoveTable& m_moves;
    int m_goal;
    int m_longest;
    int m_grassCount;
    FirstAppleTest m_canLandFirst;
    std::vector<bool> m_isUnderSnake;
    std::vector<std::optional<Finding::Code>> m_traps;
};

} // namespace

std::vector<std::optional<Finding::Code>> findTraps(const Level& level, const MoveTable& moves) {
    return TrapFinder(level, moves).find();
}

std::vector<Cell> trappedGrass(const Level& level) {
    if (level.isPuzzle())
        return {};
    const MoveTable moves(level.grid, level.rules.edges);
    std::vector<std::vector<std::optional<Finding::Code>>> trapsOfEach;
    for (const Player player : level.players())
        trapsOfEach.push_back(findTraps(aloneIn(level, player), moves));
    std::vector<Cell> cells = level.grid.cellsOf(Tile::Grass);
    std::erase_if(cells, [&](Cell cell) {
        return std::ranges::none_of(
            trapsOfEach, [&](const auto& traps) { return traps[level.grid.indexOf(cell)].has_value(); });
    });
    // What is a trap for one snake may lie under the other.
    for (const Cell cell : startCells(level))
        std::erase(cells, cell);
    return cells;
}

} // namespace garden
