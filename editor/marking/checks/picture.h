#pragma once

#include "editor/marking/marks.h"

/// What a game has drawn, beside its rows.
namespace garden::marking {

/// For each cell its stamp, or where there is none, the sprite that stands there.
std::array<Look, cellCount> looksOf(const Runner& run);
std::vector<Cell> cellsWith(char letter, const Rows& rows);
/// Bombs, rocks and the like: stamps on the grass that look like no wall, no snake and nothing `usual`, and
/// of which there are few.
std::vector<Cell> drawnThingsOf(const Runner& run, const Rows& rows, std::vector<Look> usual = {});
/// None if each # is drawn in its place, and no grass looks like one.
std::optional<Finding> faultInWalls(const Runner& run);

} // namespace garden::marking
