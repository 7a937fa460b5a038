#pragma once

#include "core/doctor/demonstration.h"

namespace garden {

/// Shows a puzzle's stranding, which its diagnosis must have, and then what is left for the snake to do. The
/// tempting way in a fair puzzle is staged at the last apple after which it could still be won.
Demonstration demonstrateStranding(const Level& puzzle, const Diagnosis& diagnosis);

} // namespace garden
