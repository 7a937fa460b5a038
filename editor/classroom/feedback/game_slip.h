#pragma once

#include "editor/classroom/class_list.h"
#include "editor/classroom/feedback/slips.h"

namespace garden {

/// For a marked game: one thing that works, and then the first fault, or what to build next.
Slip slipForGame(const HandIn& handIn);
/// For an empty project, or with no game at all, a file that does not open.
Slip slipForMissingGame(const HandIn& handIn, bool isPython);

} // namespace garden
