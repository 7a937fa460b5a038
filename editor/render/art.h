#pragma once

#include "editor/render/scene.h"
#include "editor/render/theme.h"

#include <QPen>

class QPainter;

/// The pictures, as paths in the square from (0, 0) to (1, 1). They use no font, so they are the same
/// everywhere. The caller scales and clips the painter, and saves its state.
namespace garden::art {

void drawGround(QPainter& painter, const Ground& ground, const Theme& theme);
void drawPiece(QPainter& painter, const Piece& piece, const Theme& theme);
void drawMark(QPainter& painter, Mark mark);

inline QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

inline const QColor& portalColor(Tile portal, const Theme& theme) {
    return theme.portals[letterOf(portal) - letterOf(Tile::PortalO)];
}

} // namespace garden::art
