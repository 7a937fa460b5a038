#pragma once

#include "editor/state/workspace.h"

class QWidget;

namespace garden {

/// Asks before the level at `levelIndex`, or with none the whole pack, is exported. If some are unfair, it
/// offers to fix them. `agreed` holds those that the user has let through, which are not asked about again.
/// Returns a sentence for each level that goes out and is not fair, or none to call the export off.
std::optional<QStringList> confirmUnfairLevels(QWidget& window, Workspace& workspace,
                                               std::optional<int> levelIndex,
                                               std::vector<SharedLevel>& agreed);

} // namespace garden
