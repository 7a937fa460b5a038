#include "editor/widgets/collecting/hand_in_gallery.h"

#include "editor/render/board_painter.h"
#include "editor/widgets/collecting/hand_in_words.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/doctor/verdict_art.h"
#include "editor/widgets/look/look.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <utility>

namespace garden {
namespace {

constexpr QSize cardPictureSize(160, 120);
constexpr int cardPadding = 10;

class HandInModel : public QAbstractListModel {
public:
    HandInModel(const ClassCollection& collection, QObject* parent)
        : QAbstractListModel(parent), m_collection(collection) {}

    void reload() {
        beginResetModel();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_collection.entries().size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const ClassCollection::Entry& entry = m_collection.entries().at(index.row());
        switch (role) {
        case Qt::DisplayRole: return m_collection.titleOf(entry);
        case Qt::ToolTipRole: return plainToolTip(m_collection.titleOf(entry));
        case Qt::AccessibleDescriptionRole:
            return handInStatus(m_collection, entry) + ". " + handInRemark(m_collection, entry);
        default: return {};
        }
    }

private:
    const ClassCollection& m_collection;
};

class HandInCard : public QStyledItemDelegate {
public:
    HandInCard(const ClassCollection& collection, QObject* parent)
        : QStyledItemDelegate(parent), m_collection(collection) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return cardPictureSize +
               QSize(2 * cardPadding, 2 * cardPadding + 3 * option.fontMetrics.height() + 6);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const ClassCollection::Entry& entry = m_collection.entries().at(index.row());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2.5 : 1));
            painter->setBrush(theme.accentWash);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
        }
        const QRect picture(option.rect.topLeft() + QPoint(cardPadding, cardPadding), cardPictureSize);
        if (entry.level)
            m_thumbnails.draw(*painter, Scene::ofLevel(m_collection.levelOf(entry)), picture, theme);
        else
            paintReason(*painter, picture, handInReason(m_collection, entry));

        QRect line(picture.left(), picture.bottom() + 7, picture.width(), option.fontMetrics.height());
        const auto write = [&](const QString& text, const QColor& color, bool isBold, Qt::TextElideMode cut) {
            QFont font = option.font;
            font.setBold(isBold);
            painter->setFont(font);
            painter->setPen(color);
            painter->drawText(line, 0,
                              painter->fontMetrics().elidedText(text.simplified(), cut, line.width()));
            line.translate(0, line.height());
        };
        write(index.data().toString(), theme.text, true, Qt::ElideMiddle);
        write(handInStatus(m_collection, entry), statusColor(entry), false, Qt::ElideRight);
        write(handInRemark(m_collection, entry), entry.twin ? theme.caution : theme.mutedText, false,
              Qt::ElideRight);
        painter->restore();
    }

private:
    QColor statusColor(const ClassCollection::Entry& entry) const {
        return colorOf(entry.level ? m_collection.diagnosisOf(entry).verdict : Verdict::Broken);
    }

    static void paintReason(QPainter& painter, const QRect& box, QString reason) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(currentTheme().dangerWash);
        painter.drawRoundedRect(box, 6, 6);
        const QRect area = box.adjusted(8, 4, -8, -4);
        const int flags = Qt::AlignCenter | Qt::TextWordWrap;
        reason = reason.simplified().left(300);
        while (reason.contains(' ') &&
               !area.contains(painter.fontMetrics().boundingRect(area, flags, reason)))
            reason = reason.section(' ', 0, -2) + QChar(u'…');
        painter.setPen(currentTheme().text);
        painter.drawText(area, flags, reason);
    }

    const ClassCollection& m_collection;
    mutable ThumbnailPainter m_thumbnails;
};

} // namespace

HandInGallery::HandInGallery(const ClassCollector& collector) : m_collector(collector) {
    setObjectName("handIns");
    setAccessibleName(tr("Hand-ins"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(SingleSelection);
    setSelectionRectVisible(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* cards = new HandInModel(collector.collection(), this);
    setModel(cards);
    setItemDelegate(new HandInCard(collector.collection(), this));

    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &HandInGallery::choiceChanged);
    connect(&collector, &ClassCollector::collectionChanged, this, [this, cards] {
        const QString& path = m_collector.collection().path();
        const int row = std::exchange(m_shownPath, path) == path ? currentIndex().row() : 0;
        cards->reload();
        setCurrentIndex(cards->index(std::max(0, std::min(row, cards->rowCount({}) - 1))));
    });
}

const ClassCollection::Entry* HandInGallery::chosenEntry() const {
    const std::vector<ClassCollection::Entry>& entries = m_collector.collection().entries();
    const int row = currentIndex().row();
    return row >= 0 && row < std::ssize(entries) ? &entries[row] : nullptr;
}

} // namespace garden
