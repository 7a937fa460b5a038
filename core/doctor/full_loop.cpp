#include "core/doctor/full_loop.h"

#include "core/doctor/budget.h"

#include <bit>

namespace garden {
namespace {

/// Links each cell to two neighbours, which covers the garden with rings. Then it splices the rings into one,
/// wherever two run side by side:
///
///     a--b      a  b
///           ->  |  |
///     c--d      c  d
class FullLoopFinder {
public:
    FullLoopFinder(const Level& level, const MoveTable& moves)
        : m_level(level), m_moves(moves), m_links(level.grid.cellCount()), m_bodyLinks(m_links.size()),
          m_rings(m_links.size()), m_arrivals(m_links.size()) {
        for (int cell = 0; cell < level.grid.cellCount(); ++cell) {
            if (isOpen(level.grid.at(cell)))
                m_cells.push_back(cell);
        }
    }

    std::optional<Path> find() {
        constexpr int shakes = 40;
        const auto lightCells = std::ranges::count_if(m_cells, [&](int cell) { return isLight(cell); });
        if (2 * lightCells != std::ssize(m_cells) || !coverWithRings())
            return std::nullopt;
        for (int shake = 0; shake < shakes; ++shake) {
            if (spliceRings())
                return followLinks();
            shakeBorders();
        }
        return std::nullopt;
    }

private:
    static unsigned bitOf(Heading heading) { return 1U << static_cast<unsigned>(heading); }

    bool isLight(int cell) const {
        const Cell place = m_level.grid.cellAt(cell);
        return (place.column + place.row) % 2 == 0;
    }
    bool isLinked(int cell, Heading heading) const { return (m_links[cell] & bitOf(heading)) != 0; }
    bool canUnlink(int cell, Heading heading) const {
        return (m_links[cell] & ~m_bodyLinks[cell] & bitOf(heading)) != 0;
    }
    bool canLink(int cell, Heading heading) const {
        const int other = m_moves.next(cell, heading);
        return other >= 0 && isLight(other) != isLight(cell) && !isLinked(cell, heading);
    }
    bool wantsLink(int cell) const { return std::popcount(m_links[cell]) < 2; }

    void toggle(int cell, Heading heading) {
        m_links[cell] ^= bitOf(heading);
        m_links[m_moves.next(cell, heading)] ^= bitOf(opposite(heading));
    }

    bool coverWithRings() {
        const Start& start = m_level.start;
        for (int behind = 1; behind < start.length; ++behind)
            toggle(m_level.grid.indexOf(moved(start.head, start.heading, -behind)), start.heading);
        m_bodyLinks = m_links;
        // Rows first, so that the loop runs to and fro like a mower.
        for (const Heading heading : {Heading::Right, Heading::Down}) {
            for (const int cell : m_cells) {
                if (wantsLink(cell) && canLink(cell, heading) && wantsLink(m_moves.next(cell, heading)))
                    toggle(cell, heading);
            }
        }
        return std::ranges::all_of(m_cells, [this](int cell) { return completeLinksAt(cell); });
    }

    bool completeLinksAt(int cell) {
        while (wantsLink(cell)) {
            if (!addLinkAt(cell))
                return false;
        }
        return true;
    }

    /// Finds a path to another cell that wants a link, along gaps and links in turn, and swaps the two kinds.
    bool addLinkAt(int first) {
        std::ranges::fill(m_arrivals, std::nullopt);
        std::vector<int> reached{first};
        for (std::size_t done = 0; done < reached.size(); ++done) {
            const int from = reached[done];
            const bool takesGap = isLight(from) == isLight(first);
            for (const Heading heading : allHeadings) {
                const int next = m_moves.next(from, heading);
                if (!(takesGap ? canLink(from, heading) : canUnlink(from, heading)) || next == first ||
                    m_arrivals[next])
                    continue;
                m_arrivals[next] = heading;
                reached.push_back(next);
                if (!takesGap || !wantsLink(next))
                    continue;
                for (int cell = next; cell != first; cell = m_moves.next(cell, opposite(*m_arrivals[cell])))
                    toggle(cell, opposite(*m_arrivals[cell]));
                return true;
            }
        }
        return false;
    }

    Heading linkOnwards(int cell, Heading arrival) const {
        return *std::ranges::find_if(allHeadings, [&](Heading heading) {
            return heading != opposite(arrival) && isLinked(cell, heading);
        });
    }

    /// Calls `step` with each cell of a ring, and the heading that leaves it.
    template <typename Step>
    void goRound(int first, Heading heading, Step step) const {
        int cell = first;
        do {
            heading = linkOnwards(cell, heading);
            step(cell, heading);
            cell = m_moves.next(cell, heading);
        } while (cell != first);
    }

    /// Cell c of the picture above, or -1 unless a is `corner` and both links can be undone.
    int acrossFrom(int corner, Heading along) const {
        const Heading side = clockwise(along);
        const int across = m_moves.next(corner, side);
        if (!canUnlink(corner, along) || !canLink(corner, side) || !canUnlink(across, along))
            return -1;
        const int ahead = m_moves.next(corner, along);
        const bool isSquare =
            canLink(ahead, side) && m_moves.next(ahead, side) == m_moves.next(across, along);
        return isSquare ? across : -1;
    }

    void flip(int corner, Heading along) {
        const Heading side = clockwise(along);
        toggle(corner, along);
        toggle(m_moves.next(corner, side), along);
        toggle(corner, side);
        toggle(m_moves.next(corner, along), side);
    }

    /// One cell stands for each ring.
    int ringOf(int cell) {
        while (m_rings[cell] != cell)
            cell = m_rings[cell] = m_rings[m_rings[cell]];
        return cell;
    }

    /// Returns whether one ring is left.
    bool spliceRings() {
        std::ranges::fill(m_rings, -1);
        int rings = 0;
        for (const int first : m_cells) {
            if (m_rings[first] >= 0)
                continue;
            ++rings;
            goRound(first, Heading::Right, [&](int cell, Heading /*heading*/) { m_rings[cell] = first; });
        }
        for (const int cell : m_cells) {
            for (const Heading along : {Heading::Right, Heading::Down}) {
                if (const int across = acrossFrom(cell, along);
                    across >= 0 && ringOf(across) != ringOf(cell)) {
                    m_rings[ringOf(across)] = ringOf(cell);
                    flip(cell, along);
                    --rings;
                }
            }
        }
        return rings == 1;
    }

    /// Rings can touch and yet nowhere run side by side. Flips at random, where they touch, change that.
    void shakeBorders() {
        for (const int cell : m_cells) {
            const auto leadsToOtherRing = [&](Heading heading) {
                const int next = m_moves.next(cell, heading);
                return next >= 0 && ringOf(next) != ringOf(cell);
            };
            if (std::ranges::none_of(allHeadings, leadsToOtherRing))
                continue;
            const int corner = m_moves.next(cell, m_chance.pick(allHeadings));
            if (const Heading along = m_chance.pick(allHeadings);
                corner >= 0 && acrossFrom(corner, along) >= 0)
                flip(corner, along);
        }
    }

    Path followLinks() const {
        Path loop;
        goRound(m_level.grid.indexOf(m_level.start.head), m_level.start.heading,
                [&](int /*cell*/, Heading heading) { loop.push_back(heading); });
        return loop;
    }

    const Level& m_level;
    const MoveTable& m_moves;
    std::vector<int> m_cells;
    /// For each cell, a bit for each heading in which it is linked.
    std::vector<unsigned> m_links;
    std::vector<unsigned> m_bodyLinks;
    std::vector<int> m_rings;
    std::vector<std::optional<Heading>> m_arrivals;
    Chance m_chance{1};
};

} // namespace

std::optional<Path> findFullLoop(const Level& level, const MoveTable& moves) {
    return FullLoopFinder(level, moves).find();
}

} // namespace garden
