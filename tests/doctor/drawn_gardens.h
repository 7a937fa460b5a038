#pragma once

#include "tests/support/random_levels.h"

namespace garden {

/// The ways in which people draw a level.
enum class Drawing { StraightHedges, MirroredHedges, Rooms, Maze };

inline constexpr std::array allDrawings{Drawing::StraightHedges, Drawing::MirroredHedges, Drawing::Rooms,
                                        Drawing::Maze};

/// 16×12 inside a whole border, with a goal of 5 to 20 and a start that fits.
Level drawnLevel(Dice& dice, Drawing drawing);
/// The same with so many apples, anywhere on its grass.
Level drawnPuzzle(Dice& dice, Drawing drawing, int apples);
/// With so many apples on random cells of its free grass, which must be enough.
Level withRandomApples(Dice& dice, Level garden, int apples);

} // namespace garden
