#pragma once

#include "editor/formats/format_table.h"
#include "editor/state/pack_document.h"

class QWidget;

namespace garden {

/// Asks about the levels that cannot be played yet, before they go out to pupils. `agreed` holds those that
/// the user has let through, which are not asked about again. Returns the levels to export. None calls the
/// export off.
std::optional<LevelChoice> confirmBrokenLevels(QWidget& window, PackDocument& document, const Format& format,
                                               const LevelChoice& levels, std::vector<SharedLevel>& agreed);

} // namespace garden
