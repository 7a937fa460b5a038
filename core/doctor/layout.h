#pragma once

#include "core/doctor/budget.h"
#include "core/doctor/track.h"

namespace garden {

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
