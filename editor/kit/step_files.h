#pragma once

#include "editor/kit/step_source.h"
#include "editor/scratch/costumes.h"

/// The game as it stands after a step, with a comment at all that is new in it.
namespace garden::kit {

/// "turtle/3-timer.py"
QString stepFileName(KitCode code, Step step);

/// `change` is StepSource::changeAt() that step.
QByteArray scratchStep(const QList<ShownLine>& change, Step step, const KitLevels& levels,
                       const QList<scratch::Costume>& costumes);
QByteArray pythonStep(const StepSource& source, Step step);

} // namespace garden::kit
