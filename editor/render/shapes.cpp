#include "editor/render/shapes.h"

#include <QPainter>

namespace garden::art {

QPainterPath polyline(std::initializer_list<QPointF> points) {
    QPainterPath path;
    path.addPolygon(QPolygonF(QList(points)));
    return path;
}

QPainterPath polygon(std::initializer_list<QPointF> corners) {
    QPainterPath path = polyline(corners);
    path.closeSubpath();
    return path;
}

QPainterPath oval(QPointF centre, double across, double down) {
    QPainterPath path;
    path.addEllipse(centre, across, down);
    return path;
}

QPainterPath roundedBox(const QRectF& box, double radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPainterPath placed(const QPainterPath& shape, QPointF centre, double degrees) {
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(degrees).map(shape);
}

QPainterPath overlapOf(const QPainterPath& one, const QPainterPath& other) {
    // Boolean operations flatten curves at the path's own scale, so they are done large.
    const QTransform larger = QTransform::fromScale(100, 100);
    return larger.inverted().map(larger.map(one).intersected(larger.map(other)));
}

void drawDot(QPainter& painter, QPointF centre, double radius, const QColor& color) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
}

void drawOutlined(QPainter& painter, const QPainterPath& shape, const QColor& fill, const QColor& outline,
                  double width) {
    painter.fillPath(shape, fill);
    painter.strokePath(shape, roundPen(outline, width));
}

} // namespace garden::art
