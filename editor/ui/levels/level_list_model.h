#pragma once

#include "editor/document/workspace.h"

#include <QAbstractListModel>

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

} // namespace garden
