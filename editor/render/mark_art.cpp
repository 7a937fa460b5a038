#include "editor/render/art.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace garden::art {
namespace {

constexpr QRgb alarm = 0xD81E12;
constexpr QRgb sunshine = 0xFFD93B;

/// A pale rim under the line makes it show on grass and on hedge alike.
void drawFrame(QPainter& painter, const QPen& pen) {
    const QRectF frame(0.07, 0.07, 0.86, 0.86);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(Qt::white, 0.13));
    painter.drawRoundedRect(frame, 0.14, 0.14);
    painter.setPen(pen);
    painter.drawRoundedRect(frame, 0.14, 0.14);
}

void drawProblem(QPainter& painter) {
    drawFrame(painter, roundPen(alarm, 0.075));
    painter.setPen(roundPen(Qt::white, 0.035));
    painter.setBrush(QColor(alarm));
    painter.drawEllipse(QPointF(0.76, 0.24), 0.21, 0.21);
    painter.setPen(roundPen(Qt::white, 0.07));
    painter.drawLine(QPointF(0.76, 0.13), QPointF(0.76, 0.24));
    painter.drawLine(QPointF(0.76, 0.345), QPointF(0.76, 0.35));
}

/// Thick, so that it also shows in a small picture.
void drawChange(QPainter& painter) {
    const QRectF frame(0.1, 0.1, 0.8, 0.8);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(QColor(0x5A3A00), 0.2));
    painter.drawRoundedRect(frame, 0.14, 0.14);
    painter.setPen(roundPen(sunshine, 0.12));
    painter.drawRoundedRect(frame, 0.14, 0.14);
}

void drawHatching(QPainter& painter) {
    painter.fillRect(QRectF(0, 0, 1, 1), QColor(255, 214, 214, 150));
    painter.setPen(QPen(QColor(alarm), 0.065));
    for (int stripe = 0; stripe <= 6; ++stripe)
        painter.drawLine(QPointF(stripe / 3.0 + 0.1, -0.1), QPointF(stripe / 3.0 - 1.1, 1.1));
}

void drawBurst(QPainter& painter) {
    QPolygonF burst;
    for (int point = 0; point < 18; ++point) {
        const double angle = point * std::numbers::pi / 9;
        const double radius = point % 2 == 0 ? 0.46 : 0.25;
        burst << QPointF(0.5 + radius * std::sin(angle), 0.5 - radius * std::cos(angle));
    }
    painter.setPen(roundPen(alarm, 0.055));
    painter.setBrush(QColor(sunshine));
    painter.drawPolygon(burst);
}

} // namespace

void drawMark(QPainter& painter, Mark mark) {
    switch (mark) {
    case Mark::None: break;
    case Mark::Trap: drawHatching(painter); break;
    case Mark::Unfinished: drawFrame(painter, QPen(QColor(0x835400), 0.07, Qt::DotLine)); break;
    case Mark::Problem: drawProblem(painter); break;
    case Mark::Changed: drawChange(painter); break;
    case Mark::Crash: drawBurst(painter); break;
    case Mark::Bump:
        painter.translate(0.55, 0.27);
        painter.scale(0.46, 0.46);
        drawBurst(painter);
        break;
    }
}

void drawTarget(QPainter& painter, PerPlayer<bool> isTargetOf, const Theme& theme) {
    const QRectF frame(0.08, 0.08, 0.84, 0.84);
    const auto stroke = [&](const QPen& pen) {
        painter.setPen(pen);
        painter.drawRoundedRect(frame, 0.16, 0.16);
    };
    painter.setBrush(Qt::NoBrush);
    stroke(QPen(Qt::white, 0.16));
    if (isTargetOf[Player::First])
        stroke(QPen(theme.skins[Player::First].body, 0.11));
    // In dashes, which tell it from the first's without colour, and let that show between them.
    if (const Skin& skin = theme.skins[Player::Second]; isTargetOf[Player::Second]) {
        QPen dashes(skin.body.darker(110), 0.11, Qt::CustomDashLine, Qt::FlatCap);
        dashes.setDashPattern({2.2, 1.3});
        stroke(dashes);
    }
}

} // namespace garden::art
