#include "editor/scratch/block_shapes.h"

#include <QHash>

namespace garden::scratch {
namespace {

constexpr double blockCorner = 6;

/// Along an edge at `y`, for a stack whose left is at `left`.
void addNotch(QPainterPath& path, double left, double y, bool isRightwards) {
    QList<QPointF> points{{18, 0}, {28, tabDepth}, {46, tabDepth}, {56, 0}};
    if (!isRightwards)
        std::reverse(points.begin(), points.end());
    for (const QPointF point : points)
        path.lineTo(point + QPointF(left, y));
}

/// Goes on to just before `corner`, and round it towards `onwards`.
void addCorner(QPainterPath& path, QPointF corner, QPointF onwards, double radius = blockCorner) {
    QLineF before(corner, path.currentPosition());
    before.setLength(radius);
    path.lineTo(before.p2());
    path.quadTo(corner, corner + onwards * radius);
}

} // namespace

QPainterPath stackOutline(const QList<QRectF>& bars, BlockTop top, bool hasTab) {
    const QPointF right(1, 0);
    const QPointF down(0, 1);
    const QRectF& first = bars.first();
    const double topRadius = top == BlockTop::Definition ? 28 : blockCorner;
    const double inside = first.left() + armWidth;
    QPainterPath path(first.bottomLeft());
    if (top == BlockTop::Hat) {
        path.lineTo(first.topLeft());
        path.cubicTo(first.topLeft() + QPointF(36, -1.3 * hatRise),
                     first.topLeft() + QPointF(104, -1.3 * hatRise), first.topLeft() + QPointF(140, 0));
    } else {
        addCorner(path, first.topLeft(), right, topRadius);
    }
    for (qsizetype index = 0; index < bars.size(); ++index) {
        const QRectF& bar = bars[index];
        if (index > 0 || top == BlockTop::Notch)
            addNotch(path, index > 0 ? inside : bar.left(), bar.top(), true);
        addCorner(path, bar.topRight(), down, topRadius);
        addCorner(path, bar.bottomRight(), -right);
        if (index + 1 < bars.size()) {
            addNotch(path, inside, bar.bottom(), false);
            addCorner(path, {inside, bar.bottom()}, down);
            addCorner(path, {inside, bars[index + 1].top()}, right);
        }
    }
    if (hasTab)
        addNotch(path, first.left(), bars.last().bottom(), false);
    addCorner(path, bars.last().bottomLeft(), -down);
    path.closeSubpath();
    return path;
}

QPainterPath roundOutline(const QRectF& box) {
    QPainterPath path;
    path.addRoundedRect(box, box.height() / 2, box.height() / 2);
    return path;
}

QPainterPath pointedOutline(const QRectF& box) {
    const QPointF point(box.height() * 0.4, 0);
    const double middle = box.center().y();
    QPainterPath path;
    path.addPolygon(QPolygonF({{box.left(), middle},
                               box.topLeft() + point,
                               box.topRight() - point,
                               {box.right(), middle},
                               box.bottomRight() - point,
                               box.bottomLeft() + point}));
    path.closeSubpath();
    return path;
}

QPainterPath flagOutline(const QRectF& box) {
    QPainterPath flag({0.1, 1});
    flag.lineTo(0.1, 0.1);
    flag.cubicTo(0.45, -0.15, 0.6, 0.3, 0.95, 0.08);
    flag.lineTo(0.95, 0.62);
    flag.cubicTo(0.6, 0.85, 0.5, 0.45, 0.2, 0.62);
    flag.lineTo(0.2, 1);
    flag.closeSubpath();
    return QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(flag);
}

QColor blockColour(const QString& opcode) {
    static const QHash<QString, QRgb> palettes{
        {"motion", 0x4C97FF},  {"looks", 0x9966FF},    {"event", 0xFFBF00}, {"control", 0xFFAB19},
        {"sensing", 0x5CB1D6}, {"operator", 0x59C059}, {"data", 0xFF8C1A},  {"pen", 0x0FBD8C}};
    const bool isList = opcode.startsWith("data_") && opcode.contains("list");
    return isList ? 0xFF661A : palettes.value(opcode.section('_', 0, 0), 0xFF6680);
}

} // namespace garden::scratch
