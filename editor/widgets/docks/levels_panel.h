#pragma once

#include "editor/state/workspace.h"

#include <QWidget>

namespace garden {

/// The pack's title, its levels, and a button for each action.
class LevelsPanel : public QWidget {
    Q_OBJECT
public:
    LevelsPanel(Workspace& workspace, const QList<QAction*>& levelActions);
};

} // namespace garden
