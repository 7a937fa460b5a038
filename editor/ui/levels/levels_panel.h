#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace garden {

/// The pack's title, its levels, and a button for each level action. A right click offers the menu actions
/// too.
class LevelsPanel : public QWidget {
    Q_OBJECT
public:
    LevelsPanel(Workspace& workspace, const QList<QAction*>& levelActions,
                const QList<QAction*>& menuActions);
};

} // namespace garden
