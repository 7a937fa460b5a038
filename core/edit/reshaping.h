#pragma once

#include "core/edit/painting.h"
#include "core/model/level.h"

/// Edits to a whole level or a block of it. They carry the starts and a fixed first apple along, and
/// move them to the nearest place that fits if the edit buries them.
namespace garden {

/// The grass that the starting snakes and placed apples leave free. The nearest comes first, then reading
/// order.
std::vector<Cell> freeGrassByDistance(const Level& level, Cell from);

/// Moves the starts and a fixed first apple of `level`, if they fitted in `before` and now do not.
void rehome(Level& level, const Level& before);

/// The tiles of an area. Unlike a level, a block may be as small as one cell.
Grid blockOf(const Grid& grid, const Area& area);

/// `area` has the block's size and lies on the board. Portals whose letter would appear more than twice
/// take a letter that is free.
Level withBlock(const Level& level, const Grid& block, const Area& area);

/// Carries the starts and the first apple of `level` that lie in `from` along to `to`.
Level withStartCarried(Level level, const Area& from, const Area& to);

/// `mirror` is LeftRight or TopBottom.
Level flipped(const Level& level, const Area& area, Mirror mirror);

bool hasBorder(const Grid& grid);
/// Portals on the edge step inside.
Level withBorder(const Level& level);
Level withoutBorder(Level level);

/// Which part of the board stays put: 0 is left or top, 1 the middle, and 2 right or bottom.
struct Anchor {
    int across = 1;
    int down = 1;
};

/// Keeps what fits, and fills the rest with grass.
Level resized(const Level& level, int width, int height, Anchor anchor);

} // namespace garden
