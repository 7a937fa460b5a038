#include "editor/render/stretch_art.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace garden::art {
namespace {

/// The middle of the snake, which leaves the cell to the right. A bend widens as the head moves on from it.
class Spine {
public:
    explicit Spine(const Stretch& stretch)
        : m_turn(turnBetween(stretch.in, stretch.out)), m_bend(std::clamp(stretch.head, 0.001, 0.5)) {}

    QPointF at(double place) const {
        if (m_turn == 0 || place >= m_bend)
            return {place, 0};
        if (place <= -m_bend)
            return {0, -m_turn * place};
        return QPointF(m_bend, m_turn * m_bend) - sideways(place) * (m_turn * m_bend);
    }

    /// One cell to the snake's right.
    QPointF sideways(double place) const {
        const double yetToTurn = std::clamp((m_bend - place) / (2 * m_bend), 0.0, 1.0) * std::numbers::pi / 2;
        return {m_turn * std::sin(yetToTurn), m_turn == 0 ? 1 : std::cos(yetToTurn)};
    }

private:
    int m_turn;
    double m_bend;
};

/// From 0 at the tip to 1, much as the still tail widens.
double thicknessAt(double fromTip) {
    constexpr double tailLength = 0.87;
    return std::sin(std::numbers::pi / 2 * std::pow(std::clamp(fromTip / tailLength, 0.0, 1.0), 0.7));
}

/// `rim` widens it all round.
void fillBody(QPainter& painter, const Stretch& stretch, double rim, const QColor& color) {
    constexpr int pieces = 20;
    const double tip = stretch.tail - rim;
    const double from = std::max(-0.55, tip);
    const double to = std::min(0.55, stretch.head);
    if (stretch.isLone || from >= to)
        return;
    const Spine spine(stretch);
    QPolygonF outline;
    for (int piece = 0; piece <= pieces; ++piece) {
        // Closer together at the back, where a tip curves most.
        const double place = from + (to - from) * std::pow(1.0 * piece / pieces, 1.5);
        const QPointF reach = spine.sideways(place) * (bodyRadius + rim) * thicknessAt(place - tip);
        outline.append(spine.at(place) + reach);
        outline.prepend(spine.at(place) - reach);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(outline, Qt::WindingFill);
}

} // namespace

void drawStretch(QPainter& painter, const Stretch& stretch, const HeadLayers& head, const Skin& skin) {
    painter.translate(0.5, 0.5);
    painter.rotate(90 * static_cast<int>(stretch.out));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const auto drawHeadLayer = [&](const QImage& layer) {
        if (stretch.head > 1)
            return;
        painter.save();
        painter.translate(stretch.head, 0);
        painter.rotate(-stretch.tilt);
        painter.drawImage(QRectF(-0.5, -0.5, 1, 1), layer);
        painter.restore();
    };
    // The body's skin goes over the back of the head, so that no outline parts them.
    fillBody(painter, stretch, outlineWidth / 2, skin.outline);
    drawHeadLayer(head.skin);
    fillBody(painter, stretch, -outlineWidth / 2, skin.body);
    const double spot = thicknessAt(-stretch.tail) * std::clamp(2.5 * stretch.head - 1, 0.0, 1.0);
    if (const Spine spine(stretch); !stretch.isLone && spot > 0)
        drawMarking(painter, spine.at(0), {spine.sideways(0).y(), -spine.sideways(0).x()}, spot, skin);
    drawHeadLayer(head.face);
}

} // namespace garden::art
