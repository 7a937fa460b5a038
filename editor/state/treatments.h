#pragma once

#include "editor/state/workspace.h"

/// What the teacher can do with the doctor's results. Each edit is one undo step.
namespace garden {

/// Plays the selected level with the autopilot. It needs the level's diagnosis.
void watchItWin(Workspace& workspace);

// These two need every level's diagnosis.
/// Fixes these of the pack's levels, and returns how many changed.
int fixLevels(Workspace& workspace, const std::vector<SharedLevel>& levels);
/// The easiest first, and broken levels last. Levels of one rating keep their order.
void sortByDifficulty(Workspace& workspace);

} // namespace garden
