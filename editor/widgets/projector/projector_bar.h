#pragma once

#include "editor/state/workspace.h"

#include <QWidget>

namespace garden {

/// Under the board in projector mode: how Scratch finds the lit letter, and the way out.
class ProjectorBar : public QWidget {
    Q_OBJECT
public:
    explicit ProjectorBar(Workspace& workspace);
};

} // namespace garden
