#pragma once

#include "editor/state/workspace.h"

#include <QHash>
#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace garden {

class ElidedLabel;

/// The game under the names that the Scratch lesson uses, with what the last tick changed highlighted.
class InspectorPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit InspectorPanel(Workspace& workspace);

    /// A dock behind another tab is not hidden, so the dock tells when the timer need not run.
    void setInView(bool inView);

private:
    void addVariable(QGridLayout& grid, const QString& name, int row, int column, int span);
    QWidget* makeOptions();
    void refresh();
    void showTimer();

    Workspace& m_workspace;
    QHash<QString, ElidedLabel*> m_values;
    QLabel* m_explanation;
    QTimer m_timerClock;
    bool m_inView = false;
};

} // namespace garden
