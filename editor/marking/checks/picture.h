#pragma once

#include "editor/marking/marks.h"

/// What a game has drawn, beside its rows.
namespace garden::marking {

/// For each cell its stamp, or where there is none, the sprite that stands there.
std::array<Look, cellCount> looksOf(const Runner& run);
std::vector<Cell> cellsWith(char letter, const Rows& rows);
/// None if each # is drawn in its place, and no grass looks like one.
std::optional<Finding> faultInWalls(const Runner& run);

} // namespace garden::marking
