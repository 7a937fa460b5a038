#include "editor/render/motion.h"

#include <QPainter>

#include <cmath>
#include <numbers>
#include <set>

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
    const auto drawHeadLayer = [&](const QImage& layer, bool isUpright) {
        if (stretch.head > 1)
            return;
        painter.save();
        painter.translate(stretch.head, 0);
        painter.rotate(isUpright ? -90 * static_cast<int>(stretch.out) : -stretch.tilt);
        painter.drawImage(QRectF(-0.5, -0.5, 1, 1), layer);
        painter.restore();
    };
    // The body's skin goes over the back of the head, so that no outline parts them.
    fillBody(painter, stretch, outlineWidth / 2, skin.outline);
    drawHeadLayer(head.skin, false);
    fillBody(painter, stretch, -outlineWidth / 2, skin.body);
    const double spot = thicknessAt(-stretch.tail) * std::clamp(2.5 * stretch.head - 1, 0.0, 1.0);
    if (const Spine spine(stretch); !stretch.isLone && spot > 0)
        drawMarking(painter, spine.at(0), {spine.sideways(0).y(), -spine.sideways(0).x()}, spot, skin);
    drawHeadLayer(head.face, head.isUpright);
}

} // namespace garden::art

namespace garden {
namespace {

/// About (0, 0), and within one and a half cells of it.
void drawSparks(QPainter& painter, const Flourish& flourish) {
    const bool isCrash = flourish.kind == Flourish::Kind::Crash;
    const int count = isCrash ? 7 : 8;
    const double left = 1 - flourish.share;
    const double distance = 0.3 + (isCrash ? 0.95 : 0.65) * (1 - left * left);
    const double radius = (isCrash ? 0.24 : 0.15) * std::sqrt(left);
    painter.setPen(art::roundPen(isCrash ? QColor(0xD81E12) : QColor(0x835400), radius / 5));
    for (int spark = 0; spark < count; ++spark) {
        const double angle = 2 * std::numbers::pi * (spark + 0.5) / count;
        const int points = isCrash ? 10 : 8;
        QPolygonF star;
        for (int point = 0; point < points; ++point) {
            const double turn = angle + 2 * flourish.share + 2 * std::numbers::pi * point / points;
            star << QPointF(std::cos(turn), std::sin(turn)) * radius * (point % 2 == 0 ? 1 : 0.45);
        }
        painter.setBrush(isCrash || spark % 2 == 0 ? QColor(0xFFD93B) : QColor(Qt::white));
        painter.drawPolygon(star.translated(QPointF(std::cos(angle), std::sin(angle)) * distance));
    }
}

} // namespace

void Motion::addGlide(const Level& level, const Snake& snake, bool hasEaten, double share) {
    const int length = snake.length();
    const double toGo = 1 - share;
    const double yetToTurn = std::pow(std::max(0.0, 1 - share / 0.5), 2);
    const double tilt = 90 * turnBetween(snake.segmentHeading(1), snake.segmentHeading(0)) * yetToTurn;
    // The segment after the last is the cell that the tail has left.
    const std::set<int, std::greater<>> segments{0, 1, length - 1, hasEaten ? 1 : length};
    for (const int segment : segments) {
        m_parts.push_back({level.grid.cellAt(snake.segmentIndex(segment)),
                           {.in = snake.segmentHeading(segment),
                            .out = snake.segmentHeading(std::max(0, segment - 1)),
                            .head = segment - toGo,
                            .tail = art::tailTip + segment + 1 - length - (hasEaten ? 0 : toGo),
                            .tilt = tilt,
                            .isLone = length == 1},
                           snake.player()});
    }
    if (hasEaten) {
        m_eaten = foodPiece(level.rules);
        m_eatenCell = snake.head();
    }
    m_share = share;
}

std::vector<Area> Motion::reach() const {
    std::vector<Area> areas;
    areas.reserve(m_parts.size() + m_flourishes.size());
    for (const Part& part : m_parts)
        areas.push_back({part.cell, part.cell});
    for (const Flourish& flourish : m_flourishes) {
        const Cell cell = flourish.cell;
        areas.push_back({{cell.column - 1, cell.row - 1}, {cell.column + 1, cell.row + 1}});
    }
    return areas;
}

void Motion::paint(QPainter& painter, BoardPainter& cells, const Scene& scene) const {
    const int side = cells.cellSize();
    const auto square = [side](Cell cell) {
        return QRectF((cell.column - 1) * side, (cell.row - 1) * side, side, side);
    };
    // All the ground comes first, since the head may enter the cell that the tail is leaving.
    for (const Part& part : m_parts) {
        const CellPicture under{.ground = scene.at(part.cell).ground, .apple = scene.at(part.cell).apple};
        painter.drawImage(square(part.cell).topLeft(), cells.cellImage(under, scene.artwork()));
    }
    if (m_eaten.kind != Piece::Kind::None) {
        const double inset = side * m_share * m_share / 3;
        inUnitSquare(painter, square(m_eatenCell).adjusted(inset, inset, -inset, -inset), [&] {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(QRectF(0, 0, 1, 1), cells.pieceImage(m_eaten, scene.artwork()));
        });
    }
    for (const Part& part : m_parts) {
        const HeadLayers& head = cells.headLayers(part.player, part.stretch.isLone, scene.artwork());
        inUnitSquare(painter, square(part.cell), [&] {
            art::drawStretch(painter, part.stretch, head, cells.theme().skins[part.player]);
        });
    }
    for (const Part& part : m_parts) {
        if (const PlacedApple& apple = scene.at(part.cell).apple; apple.number > 0)
            paintAppleNumber(painter, square(part.cell), apple);
    }
    for (const Flourish& flourish : m_flourishes) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(0, 0, scene.width() * side, scene.height() * side, Qt::IntersectClip);
        painter.translate(square(flourish.cell).center());
        painter.scale(side, side);
        drawSparks(painter, flourish);
        painter.restore();
    }
}

} // namespace garden
