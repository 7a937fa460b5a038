#pragma once

#include "editor/render/motion.h"
#include "editor/ui/board/board_geometry.h"

#include <QWidget>

namespace garden {

/// Shows a scene as large as it fits, with column and row numbers. Ctrl and the wheel zoom in, and the
/// wheel pans.
class BoardView : public QWidget {
    Q_OBJECT
public:
    BoardView();

    const Scene& scene() const { return m_scene; }
    /// Repaints only the cells that differ. A scene of another size is shown whole.
    void setScene(Scene scene);
    const Motion& motion() const { return m_motion; }
    /// It must belong to the scene.
    void setMotion(Motion motion);
    /// Column and row numbers that can be read from the back of a room.
    void setLargeNumbers(bool large);
    /// The board keeps out of so many pixels at the bottom, and is smaller if it must be.
    void setRoomBelow(int height);

    BoardGeometry boardGeometry() const;
    QSize minimumSizeHint() const override { return {240, 180}; }

    /// `fixedPoint` stays where it is; by default that is the middle.
    void zoomBy(double factor, std::optional<QPointF> fixedPoint = std::nullopt);
    void zoomToFit();
    void panBy(QPointF distance);
    /// Pans if the cell or its neighbours are out of view.
    void reveal(Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    /// Draws over the cells, in the widget's units. Only `exposed` needs it.
    virtual void paintOverlay(QPainter& /*painter*/, const QRegion& /*exposed*/) {}

    void updateCell(Cell cell);

private:
    QFont numberFont() const;
    void paintCells(QPainter& painter, const QRegion& region);

    Scene m_scene{Grid()};
    Motion m_motion;
    bool m_hasLargeNumbers = false;
    int m_roomBelow = 0;
    Viewpoint m_viewpoint;
    BoardPainter m_painter;
};

} // namespace garden
