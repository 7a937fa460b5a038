#pragma once

#include "core/model/level.h"

namespace garden {

/// Plays out every game of a perfect player against an adversary who places the apples. The level must
/// not be broken, and may have at most 64 cells, of which the snake may come to cover 22.
bool isExactlyFair(const Level& level);

} // namespace garden
