#include "core/fixes/door_choices.h"

#include "core/doctor/blocks.h"
#include "core/edit/painting.h"
#include "core/edit/reshaping.h"

namespace garden {
namespace {

Grid withoutInnerWalls(const Grid& grid) {
    Grid open = grid;
    paintCells(open, grid.cellsOf(Tile::Wall), Tile::Grass);
    if (hasBorder(grid))
        paintCells(open, outlineCells(Area::of(grid)), Tile::Wall);
    return open;
}

bool isWallAt(const Grid& grid, int cell) {
    return cell >= 0 && grid.at(cell) == Tile::Wall;
}

bool isOpenAt(const Grid& grid, int cell) {
    return cell >= 0 && isOpen(grid.at(cell));
}

class WeakSpotFinder {
public:
    WeakSpotFinder(const Grid& grid, const MoveTable& moves, int longest)
        : m_grid(grid), m_moves(moves), m_roomNeeded(std::max(longest, 4)), m_isSeen(grid.cellCount()),
          m_branches(grid.cellCount()) {}

    WeakSpots find(int head) {
        examinePart(head);
        for (int cell = 0; cell < m_grid.cellCount(); ++cell) {
            if (m_isSeen[cell] || !isGrass(cell))
                continue;
            const std::vector<int> part = examinePart(cell);
            add(part);
        }
        return std::move(m_spots);
    }

private:
    bool isGrass(int cell) const { return m_grid.at(cell) == Tile::Grass; }
    bool isNarrow(const Block& block) const { return std::ssize(block.cells) + 1 < m_roomNeeded; }

    void add(std::vector<int> cells) {
        if (m_spots.count == 0 || cells.size() < m_spots.smallest.size())
            m_spots.smallest = std::move(cells);
        ++m_spots.count;
    }

    /// Returns the part's cells.
    std::vector<int> examinePart(int root) {
        BlockTree tree = findBlocks(m_moves, root);
        for (const int cell : tree.cells)
            m_isSeen[cell] = true;
        // A narrow block that leads only to gravel need never be entered.
        std::vector<const Block*> needed;
        for (const Block& block : tree.blocks) {
            const auto matters = [&](int cell) { return isGrass(cell) || m_branches[cell] > 0; };
            if (isNarrow(block) && std::ranges::none_of(block.cells, matters))
                continue;
            needed.push_back(&block);
            ++m_branches[block.gate];
        }
        if (needed.empty())
            add({root});
        for (const Block* block : needed) {
            if (!isNarrow(*block))
                continue;
            m_spots.narrowCells += static_cast<int>(block->cells.size());
            std::vector<int> inner = block->cells;
            std::erase_if(inner, [&](int cell) { return m_branches[cell] > 0; });
            if (block->gate == root && m_branches[root] == 1)
                inner.push_back(root);
            if (const std::size_t waysOut = block->cells.size() + 1 - inner.size(); waysOut <= 1)
                add(std::move(inner));
        }
        return std::move(tree.cells);
    }

    const Grid& m_grid;
    const MoveTable& m_moves;
    int m_roomNeeded;
    std::vector<bool> m_isSeen;
    /// For each cell, the needed blocks that lie behind it.
    std::vector<int> m_branches;
    WeakSpots m_spots;
};

} // namespace

DoorChoices::DoorChoices(const Level& level)
    : m_grid(level.grid), m_allOpen(withoutInnerWalls(level.grid), level.rules.edges) {}

int DoorChoices::openSidesOf(int wall, const Grid& grid) const {
    return static_cast<int>(std::ranges::count_if(
        allHeadings, [&](Heading heading) { return isOpenAt(grid, m_allOpen.next(wall, heading)); }));
}

int DoorChoices::oddnessOf(int wall) const {
    const auto leadsThrough = [&](Heading heading) {
        return isOpenAt(m_grid, m_allOpen.next(wall, heading)) &&
               isOpenAt(m_grid, m_allOpen.next(wall, opposite(heading)));
    };
    const Area inside{{2, 2}, {m_grid.width() - 1, m_grid.height() - 1}};
    return (leadsThrough(Heading::Right) || leadsThrough(Heading::Down) ? 0 : 1) +
           (inside.contains(m_grid.cellAt(wall)) ? 0 : 2);
}

Door DoorChoices::straightTunnel(int wall, Heading heading, const Grid& grid) const {
    // It comes from an open cell, so at the latest it wraps round to that.
    Door door;
    for (; isWallAt(grid, wall); wall = m_allOpen.next(wall, heading))
        door.push_back(wall);
    return wall >= 0 ? door : Door();
}

Door DoorChoices::shortestTunnel(int wall, const std::vector<bool>& isNear, const Grid& grid) const {
    std::vector<std::pair<int, int>> reachedFrom{{wall, -1}};
    std::vector<bool> isSeen(grid.cellCount());
    isSeen[wall] = true;
    for (int done = 0; done < std::ssize(reachedFrom); ++done) {
        for (const Heading heading : allHeadings) {
            const int next = m_allOpen.next(reachedFrom[done].first, heading);
            if (isOpenAt(grid, next) && !isNear[next]) {
                Door door;
                for (int step = done; step >= 0; step = reachedFrom[step].second)
                    door.push_back(reachedFrom[step].first);
                return door;
            }
            if (isWallAt(grid, next) && !isSeen[next]) {
                isSeen[next] = true;
                reachedFrom.emplace_back(next, done);
            }
        }
    }
    return {};
}

std::vector<Door> DoorChoices::beside(const std::vector<int>& spot, const Grid& grid) const {
    // A tunnel that comes out this near would only make the spot a little wider.
    constexpr std::size_t nearCells = 4;
    std::vector<bool> isNear(grid.cellCount());
    for (const int cell : spot)
        isNear[cell] = true;
    std::size_t added = 0;
    floodFrom(movesOf(grid), spot.front(), [&](int cell) {
        if (isNear[cell] || added == nearCells)
            return false;
        isNear[cell] = true;
        ++added;
        return true;
    });

    std::vector<Door> doors;
    for (const int cell : spot) {
        for (const Heading heading : allHeadings) {
            const int wall = m_allOpen.next(cell, heading);
            if (!isWallAt(grid, wall))
                continue;
            if (openSidesOf(wall, grid) >= 2)
                doors.push_back({wall});
            for (const Heading onwards : allHeadings) {
                if (const int second = m_allOpen.next(wall, onwards);
                    isWallAt(grid, second) && openSidesOf(second, grid) >= 1)
                    doors.push_back({wall, second});
            }
            doors.push_back(straightTunnel(wall, heading, grid));
            doors.push_back(shortestTunnel(wall, isNear, grid));
        }
    }
    std::erase(doors, Door());
    return doors;
}

WeakSpots findWeakSpots(const Grid& grid, const MoveTable& moves, Cell head, int longest) {
    return WeakSpotFinder(grid, moves, longest).find(grid.indexOf(head));
}

} // namespace garden
