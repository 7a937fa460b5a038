#pragma once

#include "editor/marking/marks.h"

namespace garden::marking {

/// Runs the fifteen checks. The run is about to make its first move, unless it could not be brought to
/// that, and shows `startFault`. Throws only WorkStopped.
Marks checkGame(const Runner& run, std::optional<Fault> startFault);

/// For a game of which nothing could be seen.
Marks marksInDoubt(const Runner& run, Doubt doubt);

} // namespace garden::marking
