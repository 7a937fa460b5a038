#pragma once

#include "core/doctor/doctor.h"

#include <optional>

namespace garden {

/// A new, symmetric, proved-fair garden of the standard size, rated at `difficulty` (1 to 5). It has no
/// name. The same arguments give the same garden. None if no attempt fitted. The starts of one for two are
/// proved even. It plants mirrored hedges, and adjusts the speed until the Doctor has no warning left.
std::optional<Level> surpriseLevel(int difficulty, bool withPortals, int seed, bool forTwo = false);

/// The same for a puzzle that needs planning, and has a proved par.
std::optional<Level> surprisePuzzle(int difficulty, bool withPortals, int seed);
/// Such a puzzle in a garden that is given, as withPlannedApples() makes it.
std::optional<Level> surpriseApples(const Level& garden, int difficulty, int seed,
                                    const Cancelled& cancelled = {});

} // namespace garden
