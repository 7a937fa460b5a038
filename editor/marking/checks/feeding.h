#pragma once

#include "editor/marking/checks/trial.h"

/// Bringing the snake and the apple together. All throw Doubt.
namespace garden::marking {

/// The route onto a cell that has something on it, with a way on from there.
Route routeOnto(const Trial& trial, Cell cell);

void placeApple(Trial& trial, Cell cell);

/// Gets the snake next to an apple, by moving the apple if the game allows that, and gives the move that
/// eats it. `applesToCome` is how many more will follow at once.
Heading lineUpApple(Trial& trial, int applesToCome = 0);

/// Feeds it until it has that length.
void growTo(Trial& trial, int length);

} // namespace garden::marking
