#pragma once

#include "editor/document/workspace.h"
#include "editor/packs/rule_table.h"

#include <QScrollArea>

class QFormLayout;

namespace garden {

/// Every rule and detail of the selected level, grouped as Goal, Speed and a folded More.
class RulesPanel : public QScrollArea {
    Q_OBJECT
public:
    RulesPanel(Workspace& workspace, QAction* resize, QAction* applyToAll);

private:
    void addRules(QFormLayout& form, Rule::Topic topic, bool common);
    /// A sentence that stands in for rules that play no part in levels that pass the test.
    void addReason(QFormLayout& form, const char* name, const QString& sentence,
                   const std::function<bool(const Level&)>& test);
    void addCellRows(QFormLayout& form, const Rule& rule);
    void addLengthRows(QFormLayout& form);
    /// Shows the field's row only on levels that pass the test.
    void showOnlyIf(QFormLayout& form, QWidget* field, const std::function<bool(const Level&)>& test);
    void addDetailRows(QFormLayout& form, QAction* resize);

    PackDocument& m_document;
};

} // namespace garden
