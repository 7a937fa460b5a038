#pragma once

#include "core/edit/area.h"
#include "editor/render/board_painter.h"
#include "editor/render/stretch_art.h"

namespace garden {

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
