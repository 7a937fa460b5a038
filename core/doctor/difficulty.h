#pragma once

#include "core/doctor/doctor.h"
#include "core/game/move_table.h"

namespace garden {

inline constexpr int beginnersReactionMs = 350;

/// Lets a simulated beginner play the level 1,000 times, and fills in the diagnosis's difficulty,
/// applesPerLife and crashes. The level must not be broken.
void rateDifficulty(const Level& level, const MoveTable& moves, const Cancelled& cancelled,
                    Diagnosis& diagnosis);

} // namespace garden
