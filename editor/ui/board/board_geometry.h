#pragma once

#include "core/model/cell.h"

#include <QRect>

class QPainter;

namespace garden {

/// How far a board is zoomed in, and which part shows.
struct Viewpoint {
    /// 1 fits the whole board.
    double zoom = 1;
    /// The point in the middle of the view, as shares of the board's width and height.
    QPointF centre{0.5, 0.5};
};

/// Where a board lies in a widget. Cells are a whole number of device pixels, so they stay crisp at
/// any scaling. Rectangles and points are in the widget's own units unless named "device".
class BoardGeometry {
public:
    /// A board that fits is centred in `area`. A larger one always covers it.
    BoardGeometry(const QRect& area, QSize cells, double pixelRatio, Viewpoint viewpoint = {});

    int deviceCellSize() const { return m_cellSize; }
    QPoint deviceOrigin() const { return m_origin; }
    double pixelRatio() const { return m_pixelRatio; }
    double cellSize() const { return m_cellSize / m_pixelRatio; }

    QRectF boardRect() const;
    /// The part of the board that is in view.
    QRectF visibleRect() const { return boardRect() & m_area; }
    QRectF cellRect(Cell cell) const;
    /// May be off the board.
    Cell cellAt(QPointF point) const;
    /// As Viewpoint::centre counts.
    QPointF shareAt(QPointF point) const;

private:
    QRectF m_area;
    QSize m_cells;
    QPoint m_origin;
    int m_cellSize = 1;
    double m_pixelRatio = 1;
};

/// Column numbers above the cells in view and row numbers to their left, in the painter's font and pen. Where
/// they would touch they shrink, or only every fifth shows.
void paintCellNumbers(QPainter& painter, const BoardGeometry& geometry, QSize cells);

} // namespace garden
