#include "editor/render/art.h"

#include <QPainter>
#include <QPainterPath>

namespace garden::art {
namespace {

/// The hedge runs past the cell where it joins a neighbour, and stops `margin` short elsewhere.
QPainterPath hedgeOutline(unsigned joins, const QMarginsF& margin) {
    const auto joined = [joins](int eighth) { return ((joins >> (eighth % 8)) & 1U) != 0; };
    // Boolean operations flatten curves at the path's own scale, so the path is built large.
    constexpr double size = 100;
    const QRectF inner = QRectF(0, 0, size, size).marginsRemoved(margin * size);
    const QPointF topLeft(joined(4) ? -size : inner.left(), joined(6) ? -size : inner.top());
    const QPointF bottomRight(joined(0) ? 2 * size : inner.right(), joined(2) ? 2 * size : inner.bottom());
    QPainterPath outline;
    outline.addRoundedRect(QRectF(topLeft, bottomRight), 24, 24);
    for (const int corner : {1, 3, 5, 7}) {
        if (joined(corner) || !joined(corner - 1) || !joined(corner + 1))
            continue;
        const double left = corner == 1 || corner == 7 ? inner.right() : inner.left() - 2 * size;
        const double top = corner == 1 || corner == 3 ? inner.bottom() : inner.top() - 2 * size;
        QPainterPath notch;
        notch.addRoundedRect(QRectF(left, top, 2 * size, 2 * size), 4, 4);
        outline = outline.subtracted(notch);
    }
    return QTransform::fromScale(1 / size, 1 / size).map(outline);
}

void drawLeaf(QPainter& painter, QPointF centre, double degrees, const QColor& color) {
    QPainterPath leaf({-0.12, 0});
    leaf.quadTo(0, -0.13, 0.12, 0);
    leaf.quadTo(0, 0.13, -0.12, 0);
    painter.fillPath(QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees).map(leaf), color);
}

void drawHedge(QPainter& painter, const Ground& ground, const Theme& theme) {
    painter.fillPath(hedgeOutline(ground.joins, {0.03, 0.03, 0.03, 0.02}), theme.hedgeShade);
    painter.fillPath(hedgeOutline(ground.joins, {0.07, 0.07, 0.07, 0.17}), theme.hedge);
    const auto across = [&](double x) { return ground.light ? x : 1 - x; };
    const double tilt = ground.light ? 1 : -1;
    drawLeaf(painter, {across(0.29), 0.28}, 40 * tilt, theme.hedgeLeaf);
    drawLeaf(painter, {across(0.72), 0.36}, -50 * tilt, theme.hedgeLeaf);
    drawLeaf(painter, {across(0.42), 0.64}, -20 * tilt, theme.hedgeLeaf);
    drawLeaf(painter, {across(0.76), 0.67}, 55 * tilt, theme.hedge.darker(122));
}

void drawGravel(QPainter& painter, const Ground& ground, const Theme& theme) {
    painter.fillRect(QRectF(0, 0, 1, 1), ground.light ? theme.gravel : theme.gravel.darker(104));
    const QRectF pebbles[] = {{0.12, 0.14, 0.20, 0.14}, {0.58, 0.10, 0.13, 0.10}, {0.40, 0.40, 0.22, 0.16},
                              {0.76, 0.36, 0.13, 0.11}, {0.10, 0.56, 0.13, 0.11}, {0.30, 0.76, 0.16, 0.12},
                              {0.66, 0.70, 0.21, 0.15}};
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.pebble);
    for (const QRectF& pebble : pebbles)
        painter.drawEllipse(pebble);
}

QPainterPath portalLetter(Tile portal) {
    QPainterPath letter;
    if (portal == Tile::PortalO || portal == Tile::PortalQ) {
        letter.addEllipse(QPointF(0.5, 0.5), 0.11, 0.135);
    } else {
        letter.moveTo(0.42, 0.64);
        letter.lineTo(0.42, 0.36);
        letter.cubicTo(0.65, 0.34, 0.65, 0.54, 0.42, 0.52);
    }
    if (portal == Tile::PortalQ || portal == Tile::PortalR) {
        letter.moveTo(0.52, 0.54);
        letter.lineTo(portal == Tile::PortalQ ? QPointF(0.62, 0.65) : QPointF(0.59, 0.64));
    }
    return letter;
}

void drawPortal(QPainter& painter, Tile portal, const Theme& theme) {
    const QColor& color = portalColor(portal, theme);
    painter.setPen(roundPen(color.darker(190), 0.04));
    painter.setBrush(color);
    painter.drawEllipse(QPointF(0.5, 0.5), 0.44, 0.44);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color.darker(260));
    painter.drawEllipse(QPointF(0.5, 0.5), 0.27, 0.27);

    QPainterPath swirl({0.38, -0.02});
    swirl.quadTo(0.35, 0.25, 0.10, 0.28);
    const QPen swirlPen = roundPen(QColor(255, 255, 255, 170), 0.045);
    for (int degrees = 0; degrees < 360; degrees += 90)
        painter.strokePath(QTransform::fromTranslate(0.5, 0.5).rotate(degrees).map(swirl), swirlPen);
    painter.strokePath(portalLetter(portal), roundPen(Qt::white, 0.06));
}

} // namespace

void drawGround(QPainter& painter, const Ground& ground, const Theme& theme) {
    painter.fillRect(QRectF(0, 0, 1, 1), ground.light ? theme.grassLight : theme.grassDark);
    switch (ground.tile) {
    case Tile::Grass: break;
    case Tile::Wall: drawHedge(painter, ground, theme); break;
    case Tile::Gravel: drawGravel(painter, ground, theme); break;
    case Tile::PortalO:
    case Tile::PortalP:
    case Tile::PortalQ:
    case Tile::PortalR: drawPortal(painter, ground.tile, theme); break;
    }
    for (const Heading heading : allHeadings) {
        if ((ground.deadlySides >> static_cast<int>(heading) & 1U) != 0)
            drawKerb(painter, heading);
    }
}

void drawKerb(QPainter& painter, Heading heading) {
    painter.save();
    painter.translate(0.5, 0.5);
    painter.rotate(90 * static_cast<int>(heading));
    painter.fillRect(QRectF(0.33, -0.5, 0.17, 1), QColor(0x5E120C));
    painter.fillRect(QRectF(0.36, -0.5, 0.14, 1), QColor(0xD81E12));
    for (const double top : {-0.375, 0.125})
        painter.fillRect(QRectF(0.36, top, 0.14, 0.25), Qt::white);
    painter.restore();
}

} // namespace garden::art
