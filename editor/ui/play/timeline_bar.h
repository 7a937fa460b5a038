#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace garden {

/// Under the game: rewind, step, and choose the speed, and on a level for two who plays.
class TimelineBar : public QWidget {
    Q_OBJECT
public:
    explicit TimelineBar(Workspace& workspace);
};

} // namespace garden
