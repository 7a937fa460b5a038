#pragma once

#include "core/doctor/blocks.h"
#include "core/doctor/budget.h"
#include "core/doctor/track.h"

namespace garden {

/// Finds rings: long tracks that visit no cell twice. It lays any cycle, then swaps stretches of it for
/// longer detours.
class RingFinder {
public:
    RingFinder(const MoveTable& moves, Chance& chance, Budget& budget);

    /// A ring of at least `shortest` cells inside the block, and as long as comes easily.
    std::optional<Track> find(const Block& block, int shortest);

private:
    enum class Role : char { Outside, Spare, OnRing };

    struct Node {
        int cell;
        /// The node before, the heading from there, and how many came before.
        int parent;
        Heading heading;
        int depth;
    };

    /// A random depth-first tree over at most `limit` spare cells, in m_nodes.
    void explore(int from, int limit);
    /// Puts the nodes after `first`, up to `last`, on the ring, and leaves `last` by `exit`.
    void lay(int first, int last, Heading exit);
    void layAnyCycle(const std::vector<int>& cells);
    void takeDetour(int from, int limit, int leastGain);
    /// Returns whether the ring grew.
    bool sweep(const std::vector<int>& cells, int limit, int leastGain);

    const MoveTable& m_moves;
    Chance& m_chance;
    Budget& m_budget;
    std::vector<Role> m_roles;
    std::vector<Heading> m_exits;
    int m_length = 0;

    std::vector<Node> m_nodes;
    std::vector<Node> m_waiting;
    /// A cell's note counts only while its stamp is the current one.
    std::vector<int> m_notes;
    std::vector<int> m_stamps;
    int m_stamp = 0;
};

/// Where a snake of one length can patrol, in one connected part of a garden. It does not depend on the
/// start, or on which open cells are gravel, so a change to those leaves it as it is.
struct Layout {
    /// One ring for each block that has one. Tracks 2n and 2n + 1 are the two ways round ring n.
    std::vector<Track> tracks;
    /// For each cell, a ring that it is on, or -1.
    std::vector<int> rings;
    /// The cells of the blocks that have a ring or lie between two. No loop can pass any other.
    std::vector<bool> isCore;
};

/// `root` is any cell of the part. Each `variation` finds other rings.
Layout findLayout(const MoveTable& moves, int root, int longest, int variation, Budget& budget);

} // namespace garden
