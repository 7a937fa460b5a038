#pragma once

#include "editor/state/workspace.h"

#include <QWidget>

namespace garden {

/// Says whether the selected level can be played, and if not, why.
class DoctorPanel : public QWidget {
    Q_OBJECT
public:
    explicit DoctorPanel(Workspace& workspace);
};

} // namespace garden
