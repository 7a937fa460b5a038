#include "editor/ui/play/card_room.h"

#include "editor/render/scene.h"

namespace garden {
namespace {

constexpr int weightOfSegment = 1000;

} // namespace

CardRoom::CardRoom(const Game& game, const BoardGeometry& geometry) {
    const Level& level = game.level();
    const auto add = [&](Cell cell, int weight) {
        m_sights.push_back({geometry.cellRect(cell) & geometry.visibleRect(), weight});
    };
    if (game.apple())
        add(*game.apple(), level.isPuzzle() ? 10 : 1);
    for (int index = game.score(); index < std::ssize(level.apples); ++index)
        add(level.apples[index], 1);
    for (const Snake& snake : game.snakes()) {
        for (const Cell cell : snake.cells())
            add(cell, weightOfSegment);
        add(snake.head(), 10 * weightOfSegment);
        // The burst of a crash belongs to its snake.
        add(aimedCell(level, snake), snake.crashCause() ? 10 * weightOfSegment : 50);
    }
}

int CardRoom::hiddenBy(const QRectF& place) const {
    int hidden = 0;
    for (const Sight& sight : m_sights)
        hidden += place.intersects(sight.square) ? sight.weight : 0;
    return hidden;
}

bool CardRoom::hidesSnake(const QRectF& place) const {
    return hiddenBy(place) >= weightOfSegment;
}

QRectF CardRoom::clearestFor(const QRectF& preferred, const QRectF& bounds) const {
    const auto cost = [&](const QRectF& place) {
        const QPointF shift = place.topLeft() - preferred.topLeft();
        // A card looks best in the middle, so it moves sideways last.
        return std::tuple(hiddenBy(place), std::abs(shift.x()), std::abs(shift.y()));
    };
    QRectF best = preferred;
    auto least = cost(best);
    if (hiddenBy(best) == 0)
        return best;
    for (const double left : {preferred.left(), bounds.left(), bounds.right() - preferred.width()}) {
        for (int down = 0; down + preferred.height() <= bounds.height(); down += 4) {
            const QRectF place({left, bounds.top() + down}, preferred.size());
            if (const auto its = cost(place); its < least)
                std::tie(best, least) = std::pair(place, its);
        }
    }
    return best;
}

} // namespace garden
