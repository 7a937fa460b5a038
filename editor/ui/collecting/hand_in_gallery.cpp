#include "editor/ui/collecting/hand_in_gallery.h"

#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/look.h"
#include "editor/ui/doctor/verdict_art.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace garden {
namespace {

constexpr QSize cardPictureSize(160, 120);
constexpr int cardPadding = 8;

void paintReason(QPainter& painter, const QRect& box, QString reason) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().dangerWash);
    painter.drawRoundedRect(box, 6, 6);
    const QRect area = box.adjusted(8, 4, -8, -4);
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    reason = reason.simplified().left(300);
    while (reason.contains(' ') && !area.contains(painter.fontMetrics().boundingRect(area, flags, reason)))
        reason = reason.section(' ', 0, -2) + QChar(u'…');
    painter.setPen(currentTheme().text);
    painter.drawText(area, flags, reason);
}

void paintSpeechBubble(QPainter& painter, const QRectF& box) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().accent);
    painter.drawRoundedRect(box.adjusted(0, 1, 0, -4), 3, 3);
    painter.drawPolygon(QList<QPointF>{box.bottomLeft() + QPointF(3, 0), box.bottomLeft() + QPointF(3, -5),
                                       box.bottomLeft() + QPointF(9, -5)});
}

} // namespace

QSize HandInCard::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return cardPictureSize + QSize(2 * cardPadding, 2 * cardPadding + 4 * option.fontMetrics.height() + 8);
}

QRect HandInCard::tickArea(const QRect& card) {
    return {card.left(), card.top() + cardPadding + cardPictureSize.height(), 32, 32};
}

void HandInCard::paint(QPainter* painter, const QStyleOptionViewItem& option,
                       const QModelIndex& index) const {
    const Theme& theme = currentTheme();
    const ClassList& list = m_collection.list();
    const HandIn& handIn = list.handIns().at(index.data(Qt::UserRole).toInt());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->setPen(QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 2.5 : 1));
        painter->setBrush(theme.accentWash);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 8, 8);
    }
    const QRect picture(option.rect.topLeft() + QPoint(cardPadding, cardPadding), cardPictureSize);
    if (handIn.level)
        m_thumbnails.draw(*painter, Scene::ofLevel(*handIn.current()), picture, theme);
    else
        paintReason(*painter, picture, handInReason(list, handIn));

    QRect line(picture.left(), picture.bottom() + 7, picture.width(), option.fontMetrics.height());
    const auto write = [&](const QRect& box, const QString& text, const QColor& color,
                           Qt::TextElideMode cut) {
        painter->setPen(color);
        painter->drawText(box, Qt::AlignLeft | Qt::AlignAbsolute,
                          painter->fontMetrics().elidedText(text.simplified(), cut, box.width()));
        line.translate(0, line.height());
    };
    const QRect tick(line.left(), line.center().y() - 7, 16, 16);
    const bool hasComment = !list.pupilOf(handIn).notes.remarks.comment.trimmed().isEmpty();
    if (handIn.level)
        paintTickBox(*painter, tick, handIn.isTicked());
    if (hasComment)
        paintSpeechBubble(*painter, tick.translated(line.width() - tick.width(), 0));
    QFont bold = option.font;
    bold.setBold(true);
    painter->setFont(bold);
    write(line.adjusted(handIn.level ? 22 : 0, 0, hasComment ? -20 : 0, 0),
          nameOrQuestion(list.pupilOf(handIn)),
          list.needsSortingOut(list.pupilOf(handIn)) ? theme.caution : theme.text, Qt::ElideRight);
    painter->setFont(option.font);
    line.translate(0, 2);
    write(line, shortTitleOf(list, handIn), theme.mutedText, Qt::ElideMiddle);
    write(line, handInStatus(m_collection, handIn),
          isGameAlone(list, handIn)
              ? theme.mutedText
              : colorOf(handIn.level ? m_collection.diagnosisOf(handIn.current()).verdict : Verdict::Broken),
          Qt::ElideRight);
    write(line, handInFootnote(m_collection, handIn),
          handIn.twin || handIn.notes.isAgain ? theme.caution : theme.mutedText, Qt::ElideRight);
    painter->restore();
}

bool HandInCard::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                             const QModelIndex& index) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const bool isOnTick = mouse != nullptr && mouse->button() == Qt::LeftButton &&
                          tickArea(option.rect).contains(mouse->position().toPoint());
    if ((isOnTick && event->type() == QEvent::MouseButtonRelease) ||
        (key != nullptr && key->key() == Qt::Key_Space)) {
        const bool wasTicked = index.data(Qt::CheckStateRole) == Qt::Checked;
        return model->setData(index, wasTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }
    // Two quick ticks must not play the level.
    return isOnTick && event->type() == QEvent::MouseButtonDblClick;
}

class HandInModel : public QAbstractListModel {
public:
    HandInModel(ClassCollector& collector, QObject* parent)
        : QAbstractListModel(parent), m_collector(collector) {}

    void reload(bool showsFolded) {
        beginResetModel();
        m_shown.clear();
        const std::vector<HandIn>& handIns = m_collector.list().handIns();
        for (int index = 0; index < std::ssize(handIns); ++index) {
            if (showsFolded || !handIns[index].isFolded())
                m_shown.push_back(index);
        }
        endResetModel();
    }

    /// The card of that hand-in, or the next, or none.
    QModelIndex cardOf(int handIn) const {
        const auto row = std::ranges::lower_bound(m_shown, handIn) - m_shown.begin();
        return index(static_cast<int>(row));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::UserRole)
            return m_shown.at(index.row());
        const ClassList& list = m_collector.list();
        const HandIn& handIn = list.handIns().at(m_shown.at(index.row()));
        switch (role) {
        case Qt::DisplayRole: return nameOrQuestion(list.pupilOf(handIn));
        case Qt::ToolTipRole:
            return plainToolTip(nameOrQuestion(list.pupilOf(handIn)) + '\n' + list.titleOf(handIn));
        case Qt::CheckStateRole: return handIn.isTicked() ? Qt::Checked : Qt::Unchecked;
        case Qt::AccessibleDescriptionRole:
            return QStringList{list.titleOf(handIn), handInStatus(m_collector.collection(), handIn),
                               handInFootnote(m_collector.collection(), handIn)}
                .join(". ");
        default: return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role) override {
        const int handIn = m_shown.at(index.row());
        if (role != Qt::CheckStateRole || !m_collector.list().handIns()[handIn].level)
            return false;
        m_collector.note([&](ClassList& list) { list.setTick(handIn, value == Qt::Checked); });
        return true;
    }

private:
    ClassCollector& m_collector;
    /// Rising indices in the list.
    std::vector<int> m_shown;
};

HandInGallery::HandInGallery(ClassCollector& collector) : m_cards(new HandInModel(collector, this)) {
    setObjectName("handIns");
    setAccessibleName(tr("Hand-ins"));
    showAsCards(*this);
    setSelectionMode(SingleSelection);
    setModel(m_cards);
    setItemDelegate(new HandInCard(collector.collection(), this));

    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& card) {
        if (card.isValid() && !m_isFollowing)
            emit handInChosen(card.data(Qt::UserRole).toInt());
    });
    connect(&collector, &ClassCollector::notesChanged, viewport(), qOverload<>(&QWidget::update));
}

void HandInGallery::reload(bool showsFolded) {
    m_cards->reload(showsFolded);
}

void HandInGallery::showHandIn(int handIn) {
    const QScopedValueRollback following(m_isFollowing, true);
    setCurrentIndex(m_cards->cardOf(handIn));
}

std::optional<int> HandInGallery::nextAfter(int handIn) const {
    const QModelIndex card = m_cards->cardOf(handIn + 1);
    return card.isValid() ? std::optional(card.data(Qt::UserRole).toInt()) : std::nullopt;
}

} // namespace garden
