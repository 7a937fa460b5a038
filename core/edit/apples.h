#pragma once

#include "core/model/level.h"

#include <climits>
#include <span>

/// Edits to a puzzle's apples. The first apple makes the snake move only when steered, and taking the last
/// away gives it its clock back.
namespace garden {

enum class AppleRefusal { ForTwo, TooMany, NotGrass, UnderStart };

/// Why the next apple cannot go on this cell of the board, if it cannot.
std::optional<AppleRefusal> refusalOfApple(const Level& level, Cell cell);

/// Adds an apple with this number, or the next if that is lower. Any later ones count on from it.
void placeApple(Level& level, Cell cell, int number = INT_MAX);
/// The rest close up their numbers.
void removeApples(Level& level, std::span<const Cell> cells);

/// With the apple on `from` moved, or changing places with one on `to`. None if either could not lie there.
std::optional<Level> withAppleMoved(Level level, Cell from, Cell to);

/// Whether the apple at this place in the order, from 0, makes the puzzle broken.
bool isAppleMisplaced(const Level& level, int index);
/// Moves that apple to the nearest free grass, if there is any.
void moveAppleToFreeGrass(Level& level, int index);

} // namespace garden
