#pragma once

#include "editor/state/workspace.h"

class QWidget;

namespace garden {

/// Whether to export the level at `levelIndex`, or with none the whole pack. If some are unfair, it says
/// which, and offers to fix them. `agreed` holds those that the user has let through, which are not asked
/// about again.
bool confirmUnfairLevels(QWidget& window, Workspace& workspace, std::optional<int> levelIndex,
                         std::vector<SharedLevel>& agreed);

} // namespace garden
