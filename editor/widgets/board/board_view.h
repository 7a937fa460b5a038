#pragma once

#include "editor/render/board_painter.h"
#include "editor/widgets/board/board_geometry.h"

#include <QWidget>

namespace garden {

/// Shows a scene as large as it fits, with column and row numbers. It takes no input.
class BoardView : public QWidget {
    Q_OBJECT
public:
    explicit BoardView(QWidget* parent = nullptr);

    const Scene& scene() const { return m_scene; }
    /// Repaints only the cells that differ.
    void setScene(Scene scene);

    BoardGeometry boardGeometry() const;
    QSize minimumSizeHint() const override { return {240, 180}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    /// Draws over the cells, in the widget's units.
    virtual void paintOverlay(QPainter& /*painter*/) {}

    void updateCell(Cell cell);

private:
    QFont numberFont() const;
    void paintCells(QPainter& painter, const QRegion& region);
    void paintNumbers(QPainter& painter) const;

    Scene m_scene{Grid()};
    BoardPainter m_painter;
};

} // namespace garden
