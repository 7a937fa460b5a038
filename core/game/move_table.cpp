#include "core/game/move_table.h"

namespace garden {
namespace {

/// Applies the edge and portal rules of one grid.
class Mover {
public:
    Mover(const Grid& grid, Edges edges) : m_grid(grid), m_edges(edges) {
        for (std::size_t pair = 0; pair < portalTiles.size(); ++pair)
            m_pairs[pair] = grid.cellsOf(portalTiles[pair]);
    }

    /// Calls `onPortal` with each portal that the move enters. It ends, because each cell has one
    /// predecessor: a chain that starts off a portal cannot loop.
    template <typename OnPortal>
    Cell targetOf(Cell from, Heading heading, OnPortal onPortal) const {
        Cell target = ahead(from, heading);
        while (const std::optional<Cell> partner = partnerOf(target)) {
            onPortal(target);
            target = ahead(*partner, heading);
        }
        return target;
    }

private:
    Cell ahead(Cell from, Heading heading) const {
        const Cell cell = moved(from, heading);
        return m_edges == Edges::Wall || m_grid.contains(cell) ? cell : m_grid.wrapped(cell);
    }

    std::optional<Cell> partnerOf(Cell cell) const {
        if (!m_grid.contains(cell) || !isPortal(m_grid.at(cell)))
            return std::nullopt;
        const std::vector<Cell>& pair = m_pairs[letterOf(m_grid.at(cell)) - letterOf(Tile::PortalO)];
        if (pair.size() != 2)
            return std::nullopt;
        return pair[0] == cell ? pair[1] : pair[0];
    }

    const Grid& m_grid;
    Edges m_edges;
    std::array<std::vector<Cell>, portalTiles.size()> m_pairs;
};

} // namespace

MoveTable::MoveTable(const Grid& grid, Edges edges) : m_next(grid.cellCount() * 4, hitsWall) {
    const Mover mover(grid, edges);
    for (int index = 0; index < grid.cellCount(); ++index) {
        if (!isOpen(grid.at(index)))
            continue;
        for (const Heading heading : allHeadings) {
            const Cell target = mover.targetOf(grid.cellAt(index), heading, [](Cell /*portal*/) {});
            std::int16_t& entry = m_next[index * 4 + static_cast<int>(heading)];
            if (!grid.contains(target))
                entry = hitsEdge;
            else if (isOpen(grid.at(target)))
                entry = static_cast<std::int16_t>(grid.indexOf(target));
        }
    }
}

MoveTable::MoveTable(MoveTable wider, const Grid& grid) : m_next(std::move(wider.m_next)) {
    for (int move = 0; move < std::ssize(m_next); ++move) {
        if (grid.at(move / 4) == Tile::Wall || (m_next[move] >= 0 && grid.at(m_next[move]) == Tile::Wall))
            m_next[move] = hitsWall;
    }
}

int MoveTable::waysOutOf(int index) const {
    return static_cast<int>(
        std::ranges::count_if(allHeadings, [&](Heading heading) { return next(index, heading) >= 0; }));
}

MoveTrace traceMove(const Grid& grid, Edges edges, Cell from, Heading heading) {
    MoveTrace move;
    move.target =
        Mover(grid, edges).targetOf(from, heading, [&](Cell portal) { move.portals.push_back(portal); });
    return move;
}

} // namespace garden
