#pragma once

#include "core/doctor/ring_finder.h"

namespace garden {

/// A route that is safe, but may leave grass out.
struct Patrol {
    Route route;
    /// The grass that the loop does not pass.
    std::vector<int> missed;
    /// It passes all the grass of the layout's core, so no route through these rings does better.
    bool isComplete = false;
};

/// Leads the snake on to a ring, then makes a trip to each grass cell that is left, and comes home.
/// None if it finds no way from the start to a ring.
std::optional<Patrol> planPatrol(const Level& level, const MoveTable& moves, const Layout& layout,
                                 Budget& budget);

} // namespace garden
