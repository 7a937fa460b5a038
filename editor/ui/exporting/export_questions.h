#pragma once

#include "editor/document/pack_document.h"
#include "editor/document/workspace.h"
#include "editor/exporting/format_table.h"

class QWidget;

namespace garden {

/// Asks about the levels that cannot be played yet, before they go out to pupils. `agreed` holds those that
/// the user has let through, which are not asked about again. Returns the levels to export. None calls the
/// export off.
std::optional<LevelChoice> confirmBrokenLevels(QWidget& window, PackDocument& document, const Format& format,
                                               const LevelChoice& levels, std::vector<SharedLevel>& agreed);

/// Asks before the levels are exported. If some are unfair, it offers to fix them. `agreed` holds those that
/// the user has let through, which are not asked about again. Returns a sentence that names the levels that
/// go out and are not fair, if any do. None calls the export off.
std::optional<QString> confirmUnfairLevels(QWidget& window, Workspace& workspace, const LevelChoice& levels,
                                           std::vector<SharedLevel>& agreed);

} // namespace garden
