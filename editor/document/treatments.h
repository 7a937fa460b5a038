#pragma once

#include "editor/doctor/fix_plan.h"
#include "editor/document/workspace.h"

/// What the teacher can do with the doctor's results. Each edit is one undo step.
namespace garden {

/// Plays the selected level with the autopilot. It needs the level's diagnosis. A level with no goal is
/// played until it is full if the route holds that far, and otherwise for the apples that were judged. On a
/// level for two, the computer plays itself, and on a puzzle it plays the solution.
void watchItWin(Workspace& workspace);
/// Whether the selected level's diagnosis has a trap or a stranding to show.
bool canShowWhy(const Workspace& workspace);
/// Plays the selected level with an apple in one of these traps, or a puzzle as far as its stranding. False
/// if no such game was found.
bool showMeWhy(Workspace& workspace, const std::vector<Finding>& traps);

void fixLevel(Workspace& workspace, const Fix& fix);
void fixLevels(Workspace& workspace, const FixPlan& plan);

// These two need every level's diagnosis.
/// With no fixes found yet.
FixPlan levelsToFix(const Workspace& workspace);
/// The easiest first, then puzzles by whether they need planning and by par, and broken levels last. Levels
/// of one rating keep their order.
void sortByDifficulty(Workspace& workspace);

} // namespace garden
