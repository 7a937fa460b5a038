#pragma once

#include "core/doctor/doctor.h"

namespace garden {

/// Whether the route proves the level fair. It shares nothing with the search but the table of moves.
/// The level must not be broken.
bool provesFair(const Level& level, const Route& route);

} // namespace garden
