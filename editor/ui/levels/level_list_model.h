#pragma once

#include "editor/document/workspace.h"
#include "editor/render/board_painter.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace garden {

/// The document's levels as rows. LevelDelegate renames them.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT
public:
    LevelListModel(Workspace& workspace, QObject* parent);

    const SharedLevel& levelAt(const QModelIndex& index) const { return m_levels[index.row()]; }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void followDocument();

    PackDocument& m_document;
    const DoctorRunner& m_doctor;
    std::vector<SharedLevel> m_levels;
};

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
