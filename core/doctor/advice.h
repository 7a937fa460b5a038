#pragma once

#include "core/doctor/doctor.h"
#include "core/game/move_table.h"

namespace garden {

/// The two cells at which the lesson's own code expects its portals.
inline constexpr std::array<Cell, 2> lessonPortals{{{2, 2}, {15, 11}}};

/// Warnings, then notes about the lesson's code. None changes the verdict.
/// The level must not be broken.
std::vector<Finding> findAdvice(const Level& level, const MoveTable& moves);

/// The cells that are not grass, of those on which the lesson's own code drops apples.
std::vector<Cell> applesOffTheGrass(const Grid& grid);

} // namespace garden
