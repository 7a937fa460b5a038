#include "editor/render/art.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace garden::art {
namespace {

QPainterPath sixPath() {
    QPainterPath six({2, -4.6});
    six.cubicTo(-0.8, -5.8, -3, -3.4, -3, 1.6);
    six.cubicTo(-3, 6.2, 3, 6.1, 3, 1.9);
    six.cubicTo(3, -1.9, -2.2, -2, -3, 1.4);
    return six;
}

/// One stroke of a pen, 6 wide and 10 high about (0, 0).
QPainterPath digitPath(int digit) {
    QPainterPath path;
    switch (digit) {
    case 0: path.addEllipse({0, 0}, 3, 5); break;
    case 1: return polyline({{-2, -3}, {0.7, -5}, {0.7, 5}});
    case 2:
        path.moveTo(-2.8, -2.9);
        path.cubicTo(-2, -6.2, 3.9, -5.6, 2.5, -1.2);
        path.quadTo(1.8, 0.6, -2.8, 5);
        path.lineTo(3, 5);
        break;
    case 3:
        path.moveTo(-2.6, -3.8);
        path.cubicTo(1.4, -7.2, 5.4, -1.4, -0.4, -0.3);
        path.cubicTo(6, 0, 2, 7.8, -2.8, 3.7);
        break;
    case 4: return polyline({{1.6, 5}, {1.6, -5}, {-3.3, 2.3}, {3.3, 2.3}});
    case 5:
        path = polyline({{2.5, -5}, {-2, -5}, {-2.4, -0.6}});
        path.cubicTo(5.4, -3.2, 4, 8, -2.8, 4);
        break;
    case 6: return sixPath();
    case 7: return polyline({{-3, -5}, {3, -5}, {-1, 5}});
    case 8:
        path.addEllipse({0, -2.7}, 2.5, 2.3);
        path.addEllipse({0, 2.3}, 3, 2.7);
        break;
    default: return QTransform::fromScale(-1, -1).map(sixPath());
    }
    return path;
}

} // namespace

void drawAppleNumber(QPainter& painter, const PlacedApple& apple) {
    const QColor dark(0x2B2118);
    const std::string digits = std::to_string(apple.number);
    const bool isWide = digits.size() > 1;
    // The next one is light on dark, so that it stands out without colour.
    painter.translate(isWide ? 0.67 : 0.73, 0.73);
    painter.setPen(roundPen(apple.isLater ? QColor(0x6B6257) : QColor(Qt::white), 0.035));
    painter.setBrush(apple.isLater ? QColor(0xFFFDF6) : dark);
    const double halfWidth = isWide ? 0.3 : 0.24;
    painter.drawRoundedRect(QRectF(-halfWidth, -0.24, 2 * halfWidth, 0.48), 0.24, 0.24);
    painter.scale(0.026, 0.026);
    painter.translate(isWide ? -4.3 : 0, 0);
    for (const char digit : digits) {
        painter.strokePath(digitPath(digit - '0'), roundPen(apple.isLater ? dark : QColor(Qt::white), 1.9));
        painter.translate(8.6, 0);
    }
}

void drawStar(QPainter& painter, bool isEarned) {
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
        const double angle = point * std::numbers::pi / 5;
        const double radius = point % 2 == 0 ? 0.47 : 0.23;
        star << QPointF(radius * std::sin(angle), 0.04 - radius * std::cos(angle));
    }
    painter.setPen(roundPen(isEarned ? 0xA86A00 : 0x8C8C84, 0.06));
    painter.setBrush(isEarned ? QBrush(QColor(0xFFC933)) : QBrush());
    painter.drawPolygon(star);
}

} // namespace garden::art
