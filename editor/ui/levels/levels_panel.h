#pragma once

#include "editor/document/workspace.h"

#include <QListView>
#include <QWidget>

namespace garden {

/// The pack's levels. A click selects one, and with Ctrl or Shift several. A double click renames a level,
/// and a drag moves those that are selected.
class LevelListView : public QListView {
    Q_OBJECT
public:
    explicit LevelListView(Workspace& workspace);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followDocument();
    /// Lets Qt's own handling of a click or a key change the selection, and then tells the document.
    void pickWith(const std::function<void()>& handle);
    std::vector<int> selectedRows() const;

    PackDocument& m_document;
    ViewState& m_view;
    std::optional<QPoint> m_pressedAt;
    /// During a drag, the levels would go before this row.
    std::optional<int> m_dropRow;
    /// The view and the document are being brought into step.
    bool m_isSettling = false;
};

/// The pack's title, its levels, and a button for each level action. A right click offers the menu actions
/// too.
class LevelsPanel : public QWidget {
    Q_OBJECT
public:
    LevelsPanel(Workspace& workspace, const QList<QAction*>& levelActions,
                const QList<QAction*>& menuActions);
};

} // namespace garden
