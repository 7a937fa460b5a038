#include "editor/ui/collecting/hand_in_gallery.h"

#include "editor/ui/collecting/hand_in_card.h"
#include "editor/ui/collecting/hand_in_words.h"
#include "editor/ui/common/controls.h"

namespace garden {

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

    /// The card of that hand-in, or the nearest.
    QModelIndex cardOf(int handIn) const {
        const auto row = std::ranges::lower_bound(m_shown, handIn) - m_shown.begin();
        return index(static_cast<int>(std::min(row, std::ssize(m_shown) - 1)));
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
        case Qt::DisplayRole: return handIn.notes.pupil;
        case Qt::ToolTipRole: return plainToolTip(handIn.notes.pupil + '\n' + list.titleOf(handIn));
        case Qt::CheckStateRole: return handIn.isTicked() ? Qt::Checked : Qt::Unchecked;
        case Qt::AccessibleDescriptionRole:
            return QStringList{list.titleOf(handIn), handInStatus(m_collector.collection(), handIn),
                               handInRemark(list, handIn)}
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

HandInGallery::HandInGallery(ClassCollector& collector)
    : m_collector(collector), m_cards(new HandInModel(collector, this)) {
    setObjectName("handIns");
    setAccessibleName(tr("Hand-ins"));
    showAsCards(*this);
    setSelectionMode(SingleSelection);
    setModel(m_cards);
    setItemDelegate(new HandInCard(collector.collection(), this));

    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &HandInGallery::choiceChanged);
    connect(&collector, &ClassCollector::collectionChanged, this, &HandInGallery::reload);
    connect(&collector, &ClassCollector::notesChanged, viewport(), qOverload<>(&QWidget::update));
}

std::optional<int> HandInGallery::chosen() const {
    return currentIndex().isValid() ? std::optional(currentIndex().data(Qt::UserRole).toInt()) : std::nullopt;
}

void HandInGallery::chooseNext() {
    setCurrentIndex(m_cards->cardOf(chosen().value_or(-1) + 1));
}

void HandInGallery::showFolded(bool isShown) {
    m_showsFolded = isShown;
    reload();
}

void HandInGallery::reload() {
    const QString title = m_collector.collection().title();
    const int before = title == m_shownTitle ? chosen().value_or(0) : 0;
    m_shownTitle = title;
    m_cards->reload(m_showsFolded);
    setCurrentIndex(m_cards->cardOf(before));
}

} // namespace garden
