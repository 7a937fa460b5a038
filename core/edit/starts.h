#pragma once

#include "core/edit/painting.h"

/// Edits to where the snakes start. With a mirror, the other snake of a level for two follows to the opposite
/// place, and keeps its length.
namespace garden {

/// The snake that starts on this cell. Where both do it is the second, which is drawn on top.
std::optional<Player> playerStartingOn(const Level& level, Cell cell);

/// With the snake's head on `head`, turned if its body fits only another way.
Level withStartMoved(Level level, Player player, Cell head, Mirror mirror = Mirror::None);

/// With the snake turned clockwise about its head, past headings in which its body does not fit.
Level withStartTurned(Level level, Player player, Mirror mirror = Mirror::None);

/// With a second snake opposite the first, in this mirror. With none it takes the flip that suits the garden
/// best, or else the nearest place that fits.
Level withSecondOpposite(Level level, Mirror mirror = Mirror::None);

/// The flip that carries the first snake on to the second and leaves the game as it is, if there is one. It
/// proves the starts even: whatever one player can do, the other can do in the mirror.
///
///     .>>..O      A half turn proves these. It needs the walls, the gravel and a fixed first apple to
///     O..<<.      stay in place, and each pair of portals to land on a pair.
std::optional<Mirror> provingFlip(const Level& level);

} // namespace garden
