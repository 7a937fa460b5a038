#pragma once

#include "editor/marking/marks.h"

namespace garden::marking {

/// Runs the fifteen checks. The run is about to make its first move, unless it could not be brought to
/// that, and shows `startFault`. Throws only WorkStopped.
Marks checkGame(const Runner& run, std::optional<Fault> startFault);

/// For a game that used up its budget before it could be seen to start.
Marks marksOfGreedyGame(const Runner& run);

} // namespace garden::marking
