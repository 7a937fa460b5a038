#pragma once

#include "editor/state/workspace.h"
#include "editor/widgets/board/board_geometry.h"

#include <QWidget>

namespace garden {

/// The level's letters, as large as they fit. Pointing at one points at its cell.
class LettersView : public QWidget {
    Q_OBJECT
public:
    explicit LettersView(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    BoardGeometry letterGeometry() const;

    Workspace& m_workspace;
};

} // namespace garden
