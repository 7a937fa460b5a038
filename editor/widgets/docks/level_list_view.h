#pragma once

#include "editor/state/workspace.h"

#include <QListView>

namespace garden {

/// The pack's levels. A click selects one, a double click renames it, and a drag moves it.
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
    void paintEvent(QPaintEvent* event) override;

private:
    void followDocument();

    PackDocument& m_document;
    ViewState& m_view;
    std::optional<QPoint> m_pressedAt;
    /// During a drag, the level would go before this row.
    std::optional<int> m_dropRow;
};

} // namespace garden
