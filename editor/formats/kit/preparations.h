#pragma once

#include "editor/formats/kit/step_source.h"

namespace garden::kit {

/// What has to be made, uploaded or copied before the new blocks or lines can be added.
QStringList preparations(const StepSource& source, Step step, const KitLevels& levels);

} // namespace garden::kit
