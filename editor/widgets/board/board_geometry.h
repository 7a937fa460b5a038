#pragma once

#include "core/model/cell.h"

#include <QRect>

namespace garden {

/// Where a board lies in a widget. Cells are a whole number of device pixels, so they stay crisp at
/// any scaling. Rectangles and points are in the widget's own units unless named "device".
class BoardGeometry {
public:
    BoardGeometry() = default;
    /// The largest board that fits, centred in `area`.
    BoardGeometry(const QRect& area, QSize cells, double pixelRatio);

    int deviceCellSize() const { return m_cellSize; }
    QPoint deviceOrigin() const { return m_origin; }
    double pixelRatio() const { return m_pixelRatio; }
    double cellSize() const { return m_cellSize / m_pixelRatio; }

    QRectF boardRect() const;
    QRectF cellRect(Cell cell) const;
    /// May be off the board.
    Cell cellAt(QPointF point) const;

private:
    QSize m_cells;
    QPoint m_origin;
    int m_cellSize = 1;
    double m_pixelRatio = 1;
};

} // namespace garden
