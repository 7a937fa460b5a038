#pragma once

#include "core/fixes/symmetry.h"
#include "core/fixes/trials.h"

namespace garden {

/// The level with as few walls taken away as were found to make it fair. Each wall goes together with its
/// images under `symmetry`, and a whole border stays whole. The level must not be broken.
std::optional<Level> withDoors(const Level& level, const Symmetry& symmetry, Trials& trials);

} // namespace garden
