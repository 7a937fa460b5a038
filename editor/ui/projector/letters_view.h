#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/board/board_geometry.h"

#include <QWidget>

namespace garden {

/// The level's letters, as large as they fit, with column and row numbers. Pointing at one points at its
/// cell.
class LettersView : public QWidget {
    Q_OBJECT
public:
    explicit LettersView(Workspace& workspace);

    BoardGeometry letterGeometry() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QFont numberFont() const;

    Workspace& m_workspace;
};

/// Under the board in projector mode: how Scratch finds the lit letter, and a switch for where the letters
/// stand.
class FormulaRow : public QWidget {
    Q_OBJECT
public:
    explicit FormulaRow(Workspace& workspace);
};

} // namespace garden
