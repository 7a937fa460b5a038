#pragma once

#include "editor/document/workspace.h"

#include <QComboBox>

namespace garden {

/// Who plays a level for two. It shows only on such a level.
class PlayersChoice : public QComboBox {
    Q_OBJECT
public:
    /// In a projector's large type, the timeline has no room for it.
    enum class Place { Timeline, Projector };

    PlayersChoice(Workspace& workspace, Place place, QWidget* parent);
};

} // namespace garden
