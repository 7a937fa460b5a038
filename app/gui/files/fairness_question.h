#pragma once

#include "editor/state/workspace.h"

class QWidget;

namespace garden {

/// Asks before the level at `levelIndex`, or with none the whole pack, is exported. If some are unfair or
/// broken, it offers to fix them. `agreed` holds those that the user has let through, which are not asked
/// about again. Returns a sentence that names the levels that go out and are not fair, if any do. None calls
/// the export off.
std::optional<QString> confirmUnfairLevels(QWidget& window, Workspace& workspace,
                                           std::optional<int> levelIndex, std::vector<SharedLevel>& agreed);

} // namespace garden
