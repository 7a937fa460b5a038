#pragma once

#include "editor/ui/importing/importing.h"

namespace garden {

/// Runs Add Levels from File or Example. The result holds the ticked levels, and every file that was read.
Imported askForLevelsToAdd(QWidget& parent);

} // namespace garden
