#pragma once

#include "core/model/pack.h"

#include <QStringList>

/// The editor's pictures, as the web page and the pygame game carry them.
namespace garden {

/// Square pictures side by side in one PNG file, in rows from the top left.
struct SpriteSheet {
    static constexpr int spriteSize = 64;
    static constexpr int columns = 8;

    /// A scenery's word, or "snakes".
    QString title;
    QStringList names;
    QByteArray png;
};

/// The first sheet has what all sceneries share, and then comes one for each that the pack uses. Pieces head
/// right, and are turned by the game. Own pictures are in the first sheet: the food as "apple" and "mouse",
/// the wall as "own wall", which goes over the grass, and the head, which must stay upright, as "head R",
/// "head D", "head L" and "head U".
///
/// A wall comes as "# light 0", where the number is Ground::joins, and only in five of its 47 shapes: each
/// quarter of any wall is that quarter of one of the five. A portal comes as "O", and goes over the grass.
QList<SpriteSheet> spriteSheets(const Pack& pack);

} // namespace garden
