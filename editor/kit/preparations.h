#pragma once

#include "editor/kit/step_change.h"

namespace garden::kit {

/// What has to be made, uploaded or copied before the new blocks or lines can be added.
QStringList preparations(const StepSource& source, Step step, const KitLevels& levels);
/// What is left to do once they are added. Scratch will not delete a `define` that is still used.
QStringList tidyingUp(const QList<Passage>& passages);

} // namespace garden::kit
