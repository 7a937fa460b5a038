#pragma once

#include "editor/classroom/class_collection.h"
#include "editor/render/board_painter.h"

#include <QStyledItemDelegate>

namespace garden {

/// Draws a hand-in, whose index in the list the model gives as its Qt::UserRole.
class HandInCard : public QStyledItemDelegate {
public:
    HandInCard(const ClassCollection& collection, QObject* parent)
        : QStyledItemDelegate(parent), m_collection(collection) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    /// Where a click ticks the card.
    static QRect tickArea(const QRect& card);

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    const ClassCollection& m_collection;
    mutable ThumbnailPainter m_thumbnails;
};

} // namespace garden
