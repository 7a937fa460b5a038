#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/board/board_overlay.h"
#include "editor/ui/board/board_view.h"

namespace garden {

/// The board in the middle of the window. It shows the level or the game, and hands the mouse and
/// the bare keys to the tools or to play. On a projector, a swipe steers.
class GridEditor : public BoardView {
    Q_OBJECT
public:
    explicit GridEditor(Workspace& workspace);

protected:
    void paintOverlay(QPainter& painter, const QRegion& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void refresh();
    void refreshPointer();
    void pointAt(QPointF point);
    void steerBySwipe(QPointF point);

    Workspace& m_workspace;
    BoardOverlay m_overlay;
    /// Where the pointer's frame is drawn.
    std::optional<Cell> m_framed;
    /// Where the arrow keys go on from.
    Cell m_cursor{1, 1};
    QPointF m_lastMousePoint;
    std::optional<QPointF> m_swipeStart;
};

} // namespace garden
