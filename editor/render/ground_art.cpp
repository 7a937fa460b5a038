#include "editor/render/art.h"

#include <QPainter>
#include <QPainterPath>

namespace garden::art {
namespace {

/// The wall runs past the cell where it joins a neighbour, and stops `margin` short elsewhere.
QPainterPath wallOutline(unsigned joins, const QMarginsF& margin, double rounding) {
    const auto joined = [joins](int eighth) { return ((joins >> (eighth % 8)) & 1U) != 0; };
    // Boolean operations flatten curves at the path's own scale, so the path is built large.
    constexpr double size = 100;
    const QRectF inner = QRectF(0, 0, size, size).marginsRemoved(margin * size);
    const QPointF topLeft(joined(4) ? -size : inner.left(), joined(6) ? -size : inner.top());
    const QPointF bottomRight(joined(0) ? 2 * size : inner.right(), joined(2) ? 2 * size : inner.bottom());
    QPainterPath outline;
    outline.addRoundedRect(QRectF(topLeft, bottomRight), rounding * size, rounding * size);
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

void drawWall(QPainter& painter, const Ground& ground, const Scenery& scenery, const SceneryColors& colors) {
    const QPainterPath top = wallOutline(ground.joins, {0.07, 0.07, 0.07, 0.17}, scenery.wallRounding);
    painter.fillPath(wallOutline(ground.joins, {0.03, 0.03, 0.03, 0.02}, scenery.wallRounding),
                     colors.wallShade);
    painter.fillPath(top, colors.wall);
    scenery.trimWall(painter, ground.light, colors, top);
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

} // namespace

void drawPortal(QPainter& painter, Tile portal, const Scenery& scenery, const Theme& theme) {
    scenery.drawPortal(painter, portalColor(portal, theme));
    painter.strokePath(portalLetter(portal), roundPen(Qt::white, 0.06));
}

void drawGround(QPainter& painter, const Ground& ground, const Artwork& artwork, const Theme& theme) {
    const Scenery& scenery = *artwork.scenery;
    const SceneryColors& colors = scenery.colorsIn(theme);
    const QRectF square(0, 0, 1, 1);
    const QColor& shade = ground.light ? colors.groundLight : colors.groundDark;
    painter.fillRect(square, theme.leavesGroundBlank ? Qt::white : shade);
    const bool showsGround =
        ground.tile == Tile::Wall ? !artwork.pictures.wall.empty() : ground.tile != Tile::Gravel;
    if (scenery.trimGround != nullptr && !theme.leavesGroundBlank && showsGround)
        scenery.trimGround(painter, ground.light, colors);
    switch (ground.tile) {
    case Tile::Grass: break;
    case Tile::Wall:
        if (artwork.pictures.wall.empty())
            drawWall(painter, ground, scenery, colors);
        else
            drawOwnWall(painter, artwork, theme);
        break;
    case Tile::Gravel:
        painter.fillRect(square, ground.light ? colors.gravel : colors.gravel.darker(104));
        scenery.trimGravel(painter, colors);
        break;
    case Tile::PortalO:
    case Tile::PortalP:
    case Tile::PortalQ:
    case Tile::PortalR: drawPortal(painter, ground.tile, scenery, theme); break;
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
