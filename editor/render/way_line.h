#pragma once

#include "editor/render/scene.h"

class QPainter;
class QRectF;

/// A puzzle's moves as a line on its board.
namespace garden {

struct WayStep {
    Cell from;
    /// Not beside `from`, if the move goes through a portal or over the edge.
    Cell to;
    Heading heading;
    /// The apples eaten before it.
    int eaten;
    /// Which of a few lines side by side it takes. All the steps to one apple share it.
    int lane = 0;

    bool operator==(const WayStep&) const = default;
};

/// From where the game stands. The moves must not crash.
std::vector<WayStep> stepsOfWay(Game game, std::string_view moves);

/// Over the scene, which fills `board`. Each lane has its own colour, so that the
/// way can be followed where it crosses itself, and the apples' numbers stay on top.
void paintWay(QPainter& painter, const QRectF& board, const Scene& scene, const std::vector<WayStep>& way);

} // namespace garden
