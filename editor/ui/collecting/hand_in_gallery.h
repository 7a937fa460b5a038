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

    /// Its index in the list, unless there are no cards.
    std::optional<int> chosen() const;
    void chooseNext();
    void showFolded(bool isShown);

signals:
    void choiceChanged();

private:
    void reload();

    ClassCollector& m_collector;
    HandInModel* m_cards;
    bool m_showsFolded = false;
    QString m_shownTitle;
};

} // namespace garden
