#pragma once

#include "editor/document/workspace.h"

#include <QComboBox>
#include <QWidget>

namespace garden {

/// Who plays a level for two. It shows only on such a level.
class PlayersChoice : public QComboBox {
    Q_OBJECT
public:
    /// In a projector's large type, the timeline has no room for it.
    enum class Place { Timeline, Projector };

    PlayersChoice(Workspace& workspace, Place place, QWidget* parent);
};

/// Under the game: rewind, step, and choose the speed, and on a level for two who plays.
class TimelineBar : public QWidget {
    Q_OBJECT
public:
    explicit TimelineBar(Workspace& workspace);
};

} // namespace garden
