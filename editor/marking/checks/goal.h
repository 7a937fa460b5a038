#pragma once

#include "editor/marking/checks/examination.h"

/// Finding what ends a level, and playing to it.
namespace garden::marking {

/// The counters that might be the goal: each holds one of these scores. Those written longest ago are first.
std::vector<int> possibleGoals(const Trial& trial, const std::vector<double>& scores);
/// The goal is the counter that, once raised, lets the level go on.
void learnGoal(Examination& exam);
void raiseGoal(Trial& trial, int goal);

/// Says whether the level ended. A far goal is brought near by raising the score.
bool playToGoal(const Examination& exam, Trial& trial);
/// Waits for a move of the snake in the new level, which may want a key first.
bool resumeLevel(Trial& trial, bool mayNudge);

} // namespace garden::marking
