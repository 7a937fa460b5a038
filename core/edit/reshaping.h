#pragma once

#include "core/edit/painting.h"
#include "core/model/level.h"

/// Edits to a whole level or a block of it. They carry the starts and the apples along, and
/// move them to the nearest place that fits if the edit buries them.
namespace garden {

/// The grass that the starting snakes and placed apples leave free. The nearest comes first, then reading
/// order.
std::vector<Cell> freeGrassByDistance(const Level& level, Cell from);

/// Moves the starts and the apples of `level`, if they fitted in `before` and now do not.
void rehome(Level& level, const Level& before);

/// What lies in an area. Unlike a level, a block may be as small as one cell.
struct TileBlock {
    struct Apple {
        /// The number that it takes when the block is laid down, or the next one if that is lower.
        int number;
        /// Counted from the block's corner.
        Cell cell;

        bool operator==(const Apple&) const = default;
    };

    Grid tiles;
    /// In the order in which they are eaten.
    std::vector<Apple> apples;

    bool operator==(const TileBlock&) const = default;
};

/// Its apples keep their numbers, as for a block that is cut out or moved.
TileBlock blockOf(const Level& level, const Area& area);
/// For a block that is copied. Its apples come after all that the level has, but one that lands on an apple
/// takes that one's number.
TileBlock asCopy(TileBlock block);
TileBlock flipped(TileBlock block, Mirror mirror);
/// With the area as bare grass.
Level withoutBlock(Level level, const Area& area);

/// `area` has the block's size and lies on the board. Portals whose letter would appear more than twice
/// take a letter that is free. The block's apples replace those that it covers, and the level must have room
/// for them.
Level withBlock(const Level& level, const TileBlock& block, const Area& area);

/// Carries the starts and a fixed first apple of `level` that lie in `from` along to `to`.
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
