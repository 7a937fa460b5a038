#include "editor/widgets/board/board_geometry.h"

#include <cmath>

namespace garden {

BoardGeometry::BoardGeometry(const QRect& area, QSize cells, double pixelRatio)
    : m_cells(cells), m_pixelRatio(pixelRatio) {
    const QRectF device(QPointF(area.topLeft()) * pixelRatio, QSizeF(area.size()) * pixelRatio);
    const double fitting = std::min(device.width() / cells.width(), device.height() / cells.height());
    m_cellSize = std::max(1, static_cast<int>(fitting));
    m_origin = (device.center() - QPointF(cells.width(), cells.height()) * m_cellSize / 2).toPoint();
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

} // namespace garden
