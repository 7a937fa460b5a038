#pragma once

#include "editor/render/art.h"
#include "editor/render/board_painter.h"

namespace garden {

/// One cell's share of a snake between two ticks. Places count along the snake's way, in cells from this
/// cell's centre, so a head at -0.5 is on the side that it comes in by.
struct Stretch {
    Heading in = Heading::Right;
    Heading out = Heading::Right;
    double head = 0;
    /// The very tip.
    double tail = 0;
    /// The degrees by which the head has yet to turn, anticlockwise.
    double tilt = 0;
    /// A snake of one cell has no body.
    bool isLone = false;
};

/// 1 for a clockwise turn, -1 for an anticlockwise one, and otherwise 0.
constexpr int turnBetween(Heading in, Heading out) {
    return (out == clockwise(in) ? 1 : 0) - (in == clockwise(out) ? 1 : 0);
}

namespace art {

void drawStretch(QPainter& painter, const Stretch& stretch, const HeadLayers& head, const Skin& skin);

} // namespace art

} // namespace garden
