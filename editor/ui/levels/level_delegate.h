#pragma once

#include "editor/document/workspace.h"
#include "editor/render/board_painter.h"

#include <QStyledItemDelegate>

namespace garden {

/// Draws a row of LevelListModel: a thumbnail, the name and a short line about the level.
/// A name is pending in the document from its first letter, so that nothing can pass it by.
class LevelDelegate : public QStyledItemDelegate {
    Q_OBJECT
public:
    LevelDelegate(Workspace& workspace, QObject* parent)
        : QStyledItemDelegate(parent), m_workspace(workspace) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    Workspace& m_workspace;
    mutable ThumbnailPainter m_thumbnails;
};

} // namespace garden
