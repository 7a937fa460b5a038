#pragma once

#include "core/edit/painting.h"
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

/// Sparks that fly from a cell.
struct Flourish {
    enum class Kind { Eating, Crash };

    Kind kind = Kind::Eating;
    Cell cell;
    /// From 0 to 1.
    double share = 0;
};

/// One frame of what moves between two ticks, drawn over the later tick's Scene. Only the snake's two ends
/// move, so a frame costs the same at any length. Each stays within its cells, which is what takes it through
/// portals and over edges.
class Motion {
public:
    struct Part {
        Cell cell;
        Stretch stretch;
        Player player = Player::First;
    };

    /// A snake at `share` of its way through the last tick, in which it moved.
    void addGlide(const Level& level, const Snake& snake, bool hasEaten, double share);
    void addFlourish(const Flourish& flourish) { m_flourishes.push_back(flourish); }

    /// Each snake's tail first.
    const std::vector<Part>& parts() const { return m_parts; }
    const std::vector<Flourish>& flourishes() const { return m_flourishes; }
    bool isStill() const { return m_parts.empty() && m_flourishes.empty(); }
    /// All that paint() touches.
    std::vector<Area> reach() const;

    /// In the units of BoardPainter::draw().
    void paint(QPainter& painter, BoardPainter& cells, const Scene& scene) const;

private:
    std::vector<Part> m_parts;
    /// It shrinks under the head.
    Piece m_eaten;
    Cell m_eatenCell;
    double m_share = 0;
    std::vector<Flourish> m_flourishes;
};

} // namespace garden
