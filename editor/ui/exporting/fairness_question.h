#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace garden {

/// Asks before the levels are exported. If some are unfair, it offers to fix them. `agreed` holds those that
/// the user has let through, which are not asked about again. Returns a sentence that names the levels that
/// go out and are not fair, if any do. None calls the export off.
std::optional<QString> confirmUnfairLevels(QWidget& window, Workspace& workspace, const LevelChoice& levels,
                                           std::vector<SharedLevel>& agreed);

} // namespace garden
