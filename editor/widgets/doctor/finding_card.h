#pragma once

#include "editor/state/workspace.h"

#include <QFrame>

namespace garden {

/// One cause, in one sentence, with its fix. Choosing it lights its cells on the board.
class FindingCard : public QFrame {
    Q_OBJECT
public:
    /// The findings have one code, and belong to the selected level.
    FindingCard(Workspace& workspace, const std::vector<Finding>& findings);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    ViewState& m_view;
    std::vector<Cell> m_cells;
};

} // namespace garden
