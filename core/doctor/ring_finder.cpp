#include "core/doctor/ring_finder.h"

#include <algorithm>

namespace garden {

RingFinder::RingFinder(const MoveTable& moves, Chance& chance, Budget& budget)
    : m_moves(moves), m_chance(chance), m_budget(budget), m_roles(moves.cellCount(), Role::Outside),
      m_exits(moves.cellCount()), m_notes(moves.cellCount()), m_stamps(moves.cellCount()) {}

void RingFinder::explore(int from, int limit) {
    ++m_stamp;
    m_nodes.clear();
    m_waiting.assign(1, {from, -1, Heading::Right, 0});
    while (!m_waiting.empty() && std::ssize(m_nodes) <= limit) {
        const Node node = m_waiting.back();
        m_waiting.pop_back();
        if (m_stamps[node.cell] == m_stamp)
            continue;
        const int index = static_cast<int>(m_nodes.size());
        m_stamps[node.cell] = m_stamp;
        m_notes[node.cell] = index;
        m_nodes.push_back(node);
        const int first = m_chance.below(4);
        for (int turn = 0; turn < 4; ++turn) {
            const Heading heading = allHeadings[(first + turn) % 4];
            const int next = m_moves.next(node.cell, heading);
            if (next >= 0 && m_roles[next] == Role::Spare && m_stamps[next] != m_stamp)
                m_waiting.push_back({next, index, heading, node.depth + 1});
        }
    }
    m_budget.spend(4 * std::ssize(m_nodes));
}

void RingFinder::lay(int first, int last, Heading exit) {
    for (int index = last;; index = m_nodes[index].parent) {
        const Node& node = m_nodes[index];
        m_roles[node.cell] = Role::OnRing;
        m_exits[node.cell] = exit;
        if (index == first)
            return;
        exit = node.heading;
    }
}

void RingFinder::layAnyCycle(const std::vector<int>& cells) {
    for (const int cell : cells)
        m_roles[cell] = Role::Spare;
    explore(m_chance.pick(cells), static_cast<int>(cells.size()));
    // In a depth-first tree, a move to a cell that is less deep closes a cycle.
    m_length = 0;
    int first = 0;
    int last = 0;
    Heading exit = Heading::Right;
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        const Node& node = m_nodes[index];
        for (const Heading heading : allHeadings) {
            const int next = m_moves.next(node.cell, heading);
            if (next < 0 || m_roles[next] == Role::Outside ||
                (index > 0 && heading == opposite(node.heading)))
                continue;
            if (const int length = node.depth - m_nodes[m_notes[next]].depth + 1; length > m_length) {
                m_length = length;
                first = m_notes[next];
                last = index;
                exit = heading;
            }
        }
    }
    if (m_length > 0)
        lay(first, last, exit);
}

void RingFinder::takeDetour(int from, int limit, int leastGain) {
    explore(from, limit);
    const int longestSkip = std::min(static_cast<int>(m_nodes.size()) - 1, m_length - 2);
    if (m_nodes.size() == 1)
        return;
    // Each ring cell a little way on notes how many would be skipped by rejoining there.
    for (int skipped = 0, cell = from; skipped <= longestSkip; ++skipped) {
        cell = m_moves.next(cell, m_exits[cell]);
        m_stamps[cell] = m_stamp;
        m_notes[cell] = skipped;
    }
    int bestGain = leastGain - 1;
    int last = 0;
    Heading exit = Heading::Right;
    for (int index = 1; index < std::ssize(m_nodes); ++index) {
        for (const Heading heading : allHeadings) {
            const int next = m_moves.next(m_nodes[index].cell, heading);
            if (next < 0 || next == from || m_roles[next] != Role::OnRing || m_stamps[next] != m_stamp)
                continue;
            if (const int gain = m_nodes[index].depth - m_notes[next]; gain > bestGain) {
                bestGain = gain;
                last = index;
                exit = heading;
            }
        }
    }
    if (last == 0)
        return;
    const int rejoined = m_moves.next(m_nodes[last].cell, exit);
    for (int cell = m_moves.next(from, m_exits[from]); cell != rejoined;
         cell = m_moves.next(cell, m_exits[cell]))
        m_roles[cell] = Role::Spare;
    lay(0, last, exit);
    m_length += bestGain;
}

bool RingFinder::sweep(const std::vector<int>& cells, int limit, int leastGain) {
    const int before = m_length;
    for (const int cell : cells) {
        if (m_roles[cell] == Role::OnRing && !m_budget.isSpent())
            takeDetour(cell, limit, leastGain);
    }
    return m_length > before;
}

std::optional<Track> RingFinder::find(const Block& block, int shortest) {
    constexpr int freshStarts = 4;
    constexpr int shortDetour = 12;
    std::vector<int> cells = block.cells;
    cells.push_back(block.gate);
    const int size = static_cast<int>(cells.size());
    if (size < shortest)
        return std::nullopt;
    // On a ring twice the snake's length, every detour closes a long enough loop one way or the other.
    const int wanted = std::min(size, 2 * shortest);
    m_length = 0;
    for (int attempt = 0; attempt < freshStarts && m_length < shortest && !m_budget.isSpent(); ++attempt) {
        layAnyCycle(cells);
        if (m_length == 0)
            break;
        while (sweep(cells, shortDetour, 1)) {
        }
        // Detours that gain nothing move the gaps about until two meet.
        for (int idle = 0;
             m_length < wanted && idle < (m_length < shortest ? 8 + size / 2 : 4) && !m_budget.isSpent();)
            idle = sweep(cells, idle % 4 == 0 ? size : shortDetour, 0) ? 0 : idle + 1;
    }

    std::optional<Track> ring;
    if (m_length >= shortest) {
        const int first =
            *std::ranges::find_if(cells, [&](int cell) { return m_roles[cell] == Role::OnRing; });
        Path headings;
        for (int cell = first; std::ssize(headings) < m_length; cell = m_moves.next(cell, m_exits[cell]))
            headings.push_back(m_exits[cell]);
        ring.emplace(m_moves, first, std::move(headings));
    }
    for (const int cell : cells)
        m_roles[cell] = Role::Outside;
    return ring;
}

Layout findLayout(const MoveTable& moves, int root, int longest, int variation, Budget& budget) {
    const int cellCount = moves.cellCount();
    const BlockTree tree = findBlocks(moves, root);
    Layout layout{.rings = std::vector<int>(cellCount, -1), .isCore = std::vector<bool>(cellCount)};
    budget.spend(4 * cellCount);
    Chance chance(variation);
    RingFinder finder(moves, chance, budget);
    std::vector<bool> hasRing;
    int ringCount = 0;
    for (const Block& block : tree.blocks) {
        const std::optional<Track> ring = finder.find(block, longest);
        hasRing.push_back(ring.has_value());
        if (!ring)
            continue;
        for (int place = 0; place < ring->length(); ++place)
            layout.rings[ring->cellAt(place)] = ringCount;
        ++ringCount;
        layout.tracks.push_back(*ring);
        layout.tracks.push_back(ring->reversed(moves));
    }

    std::vector<int> ringsBehind(cellCount);
    for (std::size_t index = 0; index < tree.blocks.size(); ++index) {
        const Block& block = tree.blocks[index];
        int rings = hasRing[index] ? 1 : 0;
        int sidesWithRings = 0;
        for (const int cell : block.cells) {
            rings += ringsBehind[cell];
            sidesWithRings += ringsBehind[cell] > 0;
        }
        sidesWithRings += rings < ringCount;
        ringsBehind[block.gate] += rings;
        if (!hasRing[index] && sidesWithRings < 2)
            continue;
        layout.isCore[block.gate] = true;
        for (const int cell : block.cells)
            layout.isCore[cell] = true;
    }
    return layout;
}

} // namespace garden
