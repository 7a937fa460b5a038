#pragma once

#include "core/fixes/trials.h"

namespace garden {

/// A puzzle that can be won, made by moving an apple of one that cannot to the nearest cell that gives a win.
/// Where it has several faults, it moves an apple for each. None if the budget finds no such cells.
std::optional<Level> withApplesInReach(Level puzzle, Trials& trials);

/// Each of the puzzle's apples that makes it broken goes to the nearest free grass, if there is any.
Level withApplesOnFreeGrass(Level puzzle);

} // namespace garden
