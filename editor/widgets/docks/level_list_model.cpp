#include "editor/widgets/docks/level_list_model.h"

#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/common/controls.h"

namespace garden {

LevelListModel::LevelListModel(PackDocument& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_levels(document.pack().levels) {
    connect(&document, &PackDocument::packChanged, this, &LevelListModel::followDocument);
}

int LevelListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant LevelListModel::data(const QModelIndex& index, int role) const {
    const Level& level = *levelAt(index);
    switch (role) {
    case Qt::DisplayRole: return levelTitle(level, index.row());
    case Qt::EditRole: return toQString(level.name);
    case Qt::ToolTipRole: return plainToolTip(levelTitle(level, index.row()));
    default: return {};
    }
}

bool LevelListModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    Level renamed = *levelAt(index);
    renamed.name = value.toString().toStdString();
    Pack pack = m_document.pack();
    pack.levels[index.row()] = renamed;
    m_document.edit(tr("Rename Level"), pack, m_document.levelIndex());
    return true;
}

Qt::ItemFlags LevelListModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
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
