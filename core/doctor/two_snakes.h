#pragma once

#include "core/doctor/budget.h"
#include "core/doctor/doctor.h"

namespace garden {

/// Proved by a flip where there is one, and otherwise estimated. The level must be for two, and not broken.
Balance weighStarts(const Level& level, const Cancelled& cancelled = {});

/// The first snake's share of this many rounds between two simulated beginners, with a draw as half a win.
/// Swapping the starts gives exactly the other share. It plays fewer if the budget is spent.
double estimateFirstWins(const Level& level, int rounds, Budget& budget);

/// The diagnosis of a level for two that is not broken, from those that its snakes get alone.
Diagnosis joinDiagnoses(const Level& level, const PerPlayer<Diagnosis>& alone, const Balance& balance);

} // namespace garden
