#include "core/fixes/weak_spots.h"

#include "core/doctor/blocks.h"

namespace garden {
namespace {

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

WeakSpots findWeakSpots(const Grid& grid, const MoveTable& moves, Cell head, int longest) {
    return WeakSpotFinder(grid, moves, longest).find(grid.indexOf(head));
}

} // namespace garden
