#include "editor/ui/levels/level_list_model.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/doctor/doctor_messages.h"
#include "editor/ui/common/controls.h"

namespace garden {

LevelListModel::LevelListModel(Workspace& workspace, QObject* parent)
    : QAbstractListModel(parent), m_document(workspace.document), m_doctor(workspace.doctor),
      m_levels(m_document.pack().levels) {
    connect(&m_document, &PackDocument::packChanged, this, &LevelListModel::followDocument);
}

int LevelListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const {
    const Level& level = *levelAt(index);
    const auto summary = [&] {
        const Diagnosis* diagnosis = m_doctor.of(levelAt(index));
        const QString title = levelTitle(level, index.row());
        return diagnosis != nullptr ? tr("%1: %2").arg(title, describeVerdict(level, *diagnosis)) : title;
    };
    switch (role) {
    case Qt::DisplayRole: return levelTitle(level, index.row());
    case Qt::EditRole: return toQString(level.name);
    case Qt::ToolTipRole: return plainToolTip(summary());
    case Qt::AccessibleTextRole: return summary();
    default: return {};
    }
}

Qt::ItemFlags LevelListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, !m_document.isLocked());
}

// Rows come and go at the end, and all are refreshed: a reset would lose the scroll position.
void LevelListModel::followDocument() {
    const int before = rowCount({});
    const int after = m_document.pack().levelCount();
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_levels = m_document.pack().levels;
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();

    emit dataChanged(index(0), index(after - 1));
}

} // namespace garden
