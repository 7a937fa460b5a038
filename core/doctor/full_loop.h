#pragma once

#include "core/doctor/track.h"
#include "core/model/level.h"

#include <optional>

namespace garden {

/// A loop from the starting head that passes every open cell once, and ends along the starting body. It
/// proves any goal. Only moves between light and dark squares are tried, so there must be as many of each.
std::optional<Path> findFullLoop(const Level& level, const MoveTable& moves);

} // namespace garden
