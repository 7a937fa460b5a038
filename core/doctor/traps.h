#pragma once

#include "core/doctor/doctor.h"
#include "core/game/move_table.h"

namespace garden {

/// For each cell, the rule by which an apple there proves the level unfair: Unreachable, DeadEnd or
/// TooTight. Gravel is marked like the grass round it, though it proves nothing, so that one cause stays
/// in one piece. The level must not be broken. docs/reference/doctor.md gives the arguments.
std::vector<std::optional<Finding::Code>> findTraps(const Level& level, const MoveTable& moves);

/// The grass among those cells, in reading order. With two snakes, it is a trap for either, and free of both.
/// A puzzle has none, since no apple lands by chance.
std::vector<Cell> trappedGrass(const Level& level);

} // namespace garden
