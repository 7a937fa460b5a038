#pragma once

#include "editor/state/workspace.h"

#include <QScrollArea>

class QFormLayout;

namespace garden {

/// Every rule and detail of the selected level, grouped as Goal, Speed and a folded More.
class RulesPanel : public QScrollArea {
    Q_OBJECT
public:
    RulesPanel(Workspace& workspace, QAction* resize, QAction* applyToAll);

private:
    void addGoalRows(QFormLayout& form);
    void addSpeedRows(QFormLayout& form);
    void addFirstAppleRows(QFormLayout& form);
    void addPlayRows(QFormLayout& form);
    void addDetailRows(QFormLayout& form, QAction* resize);

    Workspace& m_workspace;
    PackDocument& m_document;
};

} // namespace garden
