#include "editor/render/art.h"

#include <QPainter>
#include <QPainterPath>

namespace garden::art {
namespace {

// The snake is drawn about the cell's centre, heading right, and then turned.
constexpr QRgb ink = 0x1B1B24;
constexpr double spotRadius = 0.11;

/// Shapes run past the cell at each join, so that no outline crosses the body there.
void drawSkin(QPainter& painter, const QPainterPath& shape, const Skin& skin) {
    drawOutlined(painter, shape, skin.body, skin.outline, outlineWidth);
}

void drawBody(QPainter& painter, const Piece& piece, const Skin& skin) {
    QPainterPath spine({-0.6, 0});
    QPointF middle;
    QPointF along(1, 0);
    if (piece.in == piece.out) {
        spine.lineTo(0.6, 0);
    } else {
        if (piece.out != clockwise(piece.in))
            painter.scale(1, -1);
        spine.arcTo(QRectF(-1, 0, 1, 1), 90, -90);
        spine.lineTo(0, 0.6);
        middle = {-0.146, 0.146};
        along = {0.707, 0.707};
    }
    painter.strokePath(spine, QPen(skin.outline, 2 * bodyRadius + outlineWidth));
    painter.strokePath(spine, QPen(skin.body, 2 * bodyRadius - outlineWidth));
    drawMarking(painter, middle, along, 1, skin);
}

void drawTail(QPainter& painter, const Skin& skin) {
    QPainterPath tail({0.6, -bodyRadius});
    tail.lineTo(0.45, -bodyRadius);
    tail.cubicTo(0.1, -bodyRadius, tailTip, -0.13, tailTip, 0);
    tail.cubicTo(tailTip, 0.13, 0.1, bodyRadius, 0.45, bodyRadius);
    tail.lineTo(0.6, bodyRadius);
    drawSkin(painter, tail, skin);
    drawMarking(painter, {0.1, 0}, {1, 0}, 0.075 / spotRadius, skin);
}

void drawEye(QPainter& painter, QPointF centre, bool dazed) {
    drawDot(painter, centre, 0.135, Qt::white);
    if (dazed) {
        painter.setPen(roundPen(ink, 0.045));
        painter.drawLine(centre + QPointF(-0.06, -0.06), centre + QPointF(0.06, 0.06));
        painter.drawLine(centre + QPointF(-0.06, 0.06), centre + QPointF(0.06, -0.06));
    } else {
        drawDot(painter, centre + QPointF(0.04, 0), 0.075, ink);
        drawDot(painter, centre + QPointF(0.06, -0.025), 0.022, Qt::white);
    }
}

/// Through this eye and the other. It tells even a snake of one cell from the spotted one.
void drawEyeBand(QPainter& painter, QPointF eye, const Skin& skin) {
    if (skin.pattern != Skin::Pattern::Stripes)
        return;
    painter.setPen(roundPen(skin.marking, 0.35));
    painter.drawLine(eye, QPointF(eye.x(), -eye.y()));
}

void drawTongue(QPainter& painter) {
    QPainterPath tongue({0.3, 0});
    tongue.lineTo(0.41, 0);
    tongue.lineTo(0.47, -0.055);
    tongue.moveTo(0.41, 0);
    tongue.lineTo(0.47, 0.055);
    painter.strokePath(tongue, roundPen(0xD9263C, 0.045));
}

/// From the left cheek round to the right one.
void addSnout(QPainterPath& head) {
    head.cubicTo(0.16, -0.41, 0.34, -0.22, 0.34, 0);
    head.cubicTo(0.34, 0.22, 0.16, 0.41, -0.1, 0.41);
}

void drawHead(QPainter& painter, const Piece& piece, const Skin& skin) {
    if (piece.kind == Piece::Kind::LoneHead) {
        drawLooseHead(painter, true, skin);
    } else {
        QPainterPath head({-0.6, -bodyRadius});
        head.lineTo(-0.48, -bodyRadius);
        head.cubicTo(-0.34, -bodyRadius, -0.3, -0.41, -0.1, -0.41);
        addSnout(head);
        head.cubicTo(-0.3, 0.41, -0.34, bodyRadius, -0.48, bodyRadius);
        head.lineTo(-0.6, bodyRadius);
        drawTongue(painter);
        drawSkin(painter, head, skin);
    }
    drawFace(painter, piece.dazed, skin);
}

void drawSquarePiece(QPainter& painter, const Piece& piece, const Skin& skin) {
    constexpr double reach = 0.5 - outlineWidth / 2;
    QPainterPath square;
    square.addRoundedRect(QRectF(-reach, -reach, 2 * reach, 2 * reach), 0.3, 0.3);
    drawSkin(painter, square, skin);
    if (piece.kind == Piece::Kind::SquareBody) {
        drawMarking(painter, {}, {1, 0}, 0.13 / spotRadius, skin);
        return;
    }
    drawEyeBand(painter, {0.04, 0.21}, skin);
    for (const double side : {-1.0, 1.0}) {
        drawEye(painter, {0.04, 0.21 * side}, piece.dazed);
        drawDot(painter, {0.33, 0.08 * side}, 0.03, skin.outline);
    }
}

/// It stays upright as the snake turns, since nobody knows which way a child's drawing faces.
void drawOwnHead(QPainter& painter, const Piece& piece, const Artwork& artwork, const Theme& theme) {
    const Skin& skin = theme.skins[piece.player];
    if (piece.kind == Piece::Kind::SquareHead) {
        drawSquarePiece(painter, {Piece::Kind::SquareBody}, skin);
    } else {
        const QPainterPath neck =
            piece.kind == Piece::Kind::Head ? polyline({{-0.6, 0}, {0, 0}}) : QPainterPath();
        painter.strokePath(neck,
                           QPen(skin.outline, 2 * bodyRadius + outlineWidth, Qt::SolidLine, Qt::FlatCap));
        drawStump(painter, skin);
        painter.strokePath(neck, QPen(skin.body, 2 * bodyRadius - outlineWidth, Qt::SolidLine, Qt::FlatCap));
    }
    painter.rotate((piece.dazed ? 24 : 0) - 90 * static_cast<int>(piece.in));
    drawOwnPicture(painter, artwork.pictures.head, ownHeadSide, artwork, theme);
}

void drawMouse(QPainter& painter) {
    const QPen outline = roundPen(0x45403F, 0.04);
    const QColor fur(0xA9A3A1);
    const QColor pink(0xF2A2B0);
    painter.setPen(outline);
    painter.setBrush(fur);
    for (const double side : {-1.0, 1.0})
        painter.drawEllipse(QPointF(0.25 * side, -0.2), 0.19, 0.19);
    QPainterPath face({0, -0.22});
    face.cubicTo(0.42, -0.22, 0.3, 0.24, 0, 0.4);
    face.cubicTo(-0.3, 0.24, -0.42, -0.22, 0, -0.22);
    for (const double side : {-1.0, 1.0})
        drawDot(painter, {0.26 * side, -0.21}, 0.11, pink);
    painter.fillPath(face, fur);
    painter.strokePath(face, outline);
    for (const double side : {-1.0, 1.0}) {
        drawDot(painter, {0.11 * side, 0.06}, 0.045, ink);
        painter.setPen(roundPen(ink, 0.02));
        painter.drawLine(QPointF(0.09 * side, 0.27), QPointF(0.38 * side, 0.2));
        painter.drawLine(QPointF(0.09 * side, 0.3), QPointF(0.36 * side, 0.37));
    }
    drawDot(painter, {0, 0.35}, 0.06, pink.darker(125));
}

} // namespace

void drawMarking(QPainter& painter, QPointF centre, QPointF along, double size, const Skin& skin) {
    if (skin.pattern == Skin::Pattern::Spots) {
        drawDot(painter, centre, spotRadius * size, skin.marking);
        return;
    }
    const QPointF across = QPointF(-along.y(), along.x()) * 0.2 * size;
    painter.setPen(roundPen(skin.marking, 0.12 * size));
    for (const double side : {-1.0, 1.0}) {
        const QPointF middle = centre + along * 0.15 * size * side;
        painter.drawLine(middle - across, middle + across);
    }
}

void drawLooseHead(QPainter& painter, bool isLone, const Skin& skin) {
    QPainterPath head;
    if (isLone) {
        head.addEllipse(QPointF(-0.05, 0), 0.39, 0.39);
    } else {
        head.moveTo(-0.46, 0);
        head.cubicTo(-0.46, -0.25, -0.3, -0.41, -0.1, -0.41);
        addSnout(head);
        head.cubicTo(-0.3, 0.41, -0.46, 0.25, -0.46, 0);
    }
    drawTongue(painter);
    drawSkin(painter, head, skin);
}

void drawStump(QPainter& painter, const Skin& skin) {
    drawTongue(painter);
    drawSkin(painter, oval({}, bodyRadius, bodyRadius), skin);
}

void drawFace(QPainter& painter, bool dazed, const Skin& skin) {
    drawEyeBand(painter, {-0.06, 0.19}, skin);
    for (const double side : {-1.0, 1.0}) {
        drawEye(painter, {-0.06, 0.185 * side}, dazed);
        drawDot(painter, {0.22, 0.07 * side}, 0.022, skin.outline);
    }
}

void drawPiece(QPainter& painter, const Piece& piece, const Artwork& artwork, const Theme& theme) {
    const Skin& skin = theme.skins[piece.player];
    painter.translate(0.5, 0.5);
    painter.rotate(90 * static_cast<int>(piece.in));
    if (piece.isHead() && artwork.hasOwnHead(piece.player)) {
        drawOwnHead(painter, piece, artwork, theme);
        return;
    }
    if (piece.isFood() && !artwork.pictures.food.empty()) {
        drawOwnPicture(painter, artwork.pictures.food, 0.92, artwork, theme);
        return;
    }
    switch (piece.kind) {
    case Piece::Kind::None: break;
    case Piece::Kind::Head:
    case Piece::Kind::LoneHead: drawHead(painter, piece, skin); break;
    case Piece::Kind::Body: drawBody(painter, piece, skin); break;
    case Piece::Kind::Tail: drawTail(painter, skin); break;
    case Piece::Kind::SquareHead:
    case Piece::Kind::SquareBody: drawSquarePiece(painter, piece, skin); break;
    case Piece::Kind::Apple: artwork.scenery->drawFood(painter); break;
    case Piece::Kind::Mouse: drawMouse(painter); break;
    }
}

} // namespace garden::art
