#pragma once

#include "core/game/game.h"
#include "editor/ui/board/board_geometry.h"

namespace garden {

/// Where a card or a strip can lie on a game, and what it would hide there.
class CardRoom {
public:
    CardRoom(const Game& game, const BoardGeometry& geometry);

    /// A snake counts for more than all the rest: what it aims at, and the food.
    int hiddenBy(const QRectF& place) const;
    bool hidesSnake(const QRectF& place) const;
    /// The place within `bounds` that hides least. Of equal ones, it is the nearest to `preferred`.
    QRectF clearestFor(const QRectF& preferred, const QRectF& bounds) const;

private:
    struct Sight {
        QRectF square;
        int weight;
    };

    std::vector<Sight> m_sights;
};

} // namespace garden
