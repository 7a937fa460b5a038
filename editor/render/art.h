#pragma once

#include "editor/render/scene.h"
#include "editor/render/shapes.h"
#include "editor/render/theme.h"

class QPainter;

/// The pictures, as paths in the square from (0, 0) to (1, 1). They use no font, so they are the same
/// everywhere. The caller scales and clips the painter, and saves its state.
namespace garden::art {

void drawGround(QPainter& painter, const Ground& ground, const Artwork& artwork, const Theme& theme);
/// A portal alone, without the ground under it.
void drawPortal(QPainter& painter, Tile portal, const Scenery& scenery, const Theme& theme);
/// The kerb of a deadly edge alone, on the side that `heading` leads to.
void drawKerb(QPainter& painter, Heading heading);
void drawPiece(QPainter& painter, const Piece& piece, const Artwork& artwork, const Theme& theme);
/// Upright and as large as fits in a square of this side about (0, 0). On dark ground it gets a pale rim, or
/// a pencil drawing would not show.
void drawOwnPicture(QPainter& painter, const OwnPicture& picture, double side, const Artwork& artwork,
                    const Theme& theme);
/// A pack's own wall. A pale or thin picture stands on a dark block, so that it still looks like a wall.
void drawOwnWall(QPainter& painter, const Artwork& artwork, const Theme& theme);
inline constexpr double laterAppleOpacity = 0.4;
/// The number of a puzzle's apple, on a disc in the cell's corner.
void drawAppleNumber(QPainter& painter, const PlacedApple& apple);
/// A star for a win, about (0, 0) and one unit wide. One that is not earned is hollow.
void drawStar(QPainter& painter, bool isEarned);
void drawMark(QPainter& painter, Mark mark);
/// A frame in the colour of each snake that aimed here.
void drawTarget(QPainter& painter, PerPlayer<bool> isTargetOf, const Theme& theme);

// What the still snake and the gliding one share. A head is drawn about (0, 0), heading right.
inline constexpr double bodyRadius = 0.31;
inline constexpr double outlineWidth = 0.05;
inline constexpr double tailTip = -0.42;
/// With its tongue, and closed at the back.
void drawLooseHead(QPainter& painter, bool isLone, const Skin& skin);
/// What is under a pack's own picture of the head: the end of the neck, and the tongue that shows the
/// heading.
void drawStump(QPainter& painter, const Skin& skin);
inline constexpr double ownHeadSide = 0.86;
void drawFace(QPainter& painter, bool dazed, const Skin& skin);
/// One segment's spot or stripes. `along` is a step of one cell along the body, and a whole segment has
/// size 1.
void drawMarking(QPainter& painter, QPointF centre, QPointF along, double size, const Skin& skin);

inline const QColor& portalColor(Tile portal, const Theme& theme) {
    return theme.portals[letterOf(portal) - letterOf(Tile::PortalO)];
}

} // namespace garden::art
