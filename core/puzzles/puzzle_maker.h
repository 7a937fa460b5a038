#pragma once

#include "core/doctor/budget.h"

namespace garden {

/// The garden as a puzzle that needs planning and has a proved par, with new apples in place of any that it
/// has. A higher `difficulty`, from 1 to 5, has more apples and more traps. None if the budget runs out
/// first, as it may in a garden with no walls to be cornered against. The garden must be for one snake, and
/// not broken without its apples.
std::optional<Level> withPlannedApples(Level garden, int difficulty, Chance& chance, Budget& budget);

} // namespace garden
