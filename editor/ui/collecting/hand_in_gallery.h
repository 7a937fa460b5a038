#pragma once

#include "editor/classroom/class_collection.h"
#include "editor/classroom/class_collector.h"
#include "editor/render/board_painter.h"

#include <QListView>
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

class HandInModel;

/// A card for each hand-in: its picture, pupil and verdict or its fault, and a tick for the class pack.
class HandInGallery : public QListView {
    Q_OBJECT
public:
    explicit HandInGallery(ClassCollector& collector);

    /// These two send no signal. A hand-in is its index in the list.
    void reload(bool showsFolded);
    void showHandIn(int handIn);
    /// The next that has a card.
    std::optional<int> nextAfter(int handIn) const;

signals:
    void handInChosen(int handIn);

private:
    HandInModel* m_cards;
    bool m_isFollowing = false;
};

} // namespace garden
