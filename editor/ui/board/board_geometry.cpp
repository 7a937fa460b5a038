#include "editor/ui/board/board_geometry.h"

#include <QPainter>

#include <cmath>

namespace garden {

BoardGeometry::BoardGeometry(const QRect& area, QSize cells, double pixelRatio, Viewpoint viewpoint)
    : m_area(area), m_cells(cells), m_pixelRatio(pixelRatio) {
    const QRectF device(m_area.topLeft() * pixelRatio, m_area.size() * pixelRatio);
    const double fitting = std::min(device.width() / cells.width(), device.height() / cells.height());
    m_cellSize = std::max(1, static_cast<int>(fitting * viewpoint.zoom));
    const auto start = [](double middle, double room, double length, double share) {
        const double slack = std::max(0.0, length - room) / 2;
        return qRound(middle - length / 2 + std::clamp(length * (0.5 - share), -slack, slack));
    };
    m_origin = {
        start(device.center().x(), device.width(), cells.width() * m_cellSize, viewpoint.centre.x()),
        start(device.center().y(), device.height(), cells.height() * m_cellSize, viewpoint.centre.y())};
}

QRectF BoardGeometry::boardRect() const {
    return {QPointF(m_origin) / m_pixelRatio, QSizeF(m_cells) * cellSize()};
}

QRectF BoardGeometry::cellRect(Cell cell) const {
    const QPoint corner = m_origin + QPoint(cell.column - 1, cell.row - 1) * m_cellSize;
    return {QPointF(corner) / m_pixelRatio, QSizeF(cellSize(), cellSize())};
}

Cell BoardGeometry::cellAt(QPointF point) const {
    const QPointF cells = (point * m_pixelRatio - m_origin) / m_cellSize;
    return {static_cast<int>(std::floor(cells.x())) + 1, static_cast<int>(std::floor(cells.y())) + 1};
}

QPointF BoardGeometry::shareAt(QPointF point) const {
    const QRectF board = boardRect();
    return {(point.x() - board.left()) / board.width(), (point.y() - board.top()) / board.height()};
}

void paintCellNumbers(QPainter& painter, const BoardGeometry& geometry, QSize cells) {
    constexpr int smallest = 12;
    QFont font = painter.font();
    const double room = painter.fontMetrics().horizontalAdvance("00") * 1.25;
    const int fitting = static_cast<int>(font.pixelSize() * geometry.cellSize() / room);
    const int every = fitting >= std::min(smallest, font.pixelSize()) ? 1 : 5;
    if (every == 1 && fitting < font.pixelSize()) {
        font.setPixelSize(fitting);
        painter.setFont(font);
    }
    const QRectF view = geometry.visibleRect();
    const auto draw = [&](int number, const QRectF& place, Qt::Alignment alignment) {
        if (number == 1 || number % every == 0)
            painter.drawText(place, static_cast<int>(alignment) | Qt::TextDontClip, QString::number(number));
    };
    for (int column = 1; column <= cells.width(); ++column) {
        if (const double x = geometry.cellRect({column, 1}).center().x(); x > view.left() && x < view.right())
            draw(column, {x - 20, view.top() - 41, 40, 40}, Qt::AlignHCenter | Qt::AlignBottom);
    }
    for (int row = 1; row <= cells.height(); ++row) {
        if (const double y = geometry.cellRect({1, row}).center().y(); y > view.top() && y < view.bottom())
            draw(row, {view.left() - 45, y - 20, 40, 40}, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace garden
