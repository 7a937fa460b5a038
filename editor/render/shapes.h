#pragma once

#include <QPainterPath>
#include <QPen>

class QPainter;

/// Short ways to draw, for the pictures of art.h and the sceneries.
namespace garden::art {

inline QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath polyline(std::initializer_list<QPointF> points);
QPainterPath polygon(std::initializer_list<QPointF> corners);
QPainterPath oval(QPointF centre, double across, double down);
QPainterPath roundedBox(const QRectF& box, double radius);
/// A shape that was made about (0, 0), turned clockwise and put at `centre`.
QPainterPath placed(const QPainterPath& shape, QPointF centre, double degrees = 0);
/// What lies in both. An SVG costume cannot clip.
QPainterPath overlapOf(const QPainterPath& one, const QPainterPath& other);

void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& color);
void drawOutlined(QPainter& painter, const QPainterPath& shape, const QColor& fill, const QColor& outline,
                  double width = 0.045);

} // namespace garden::art
