#pragma once

#include "core/doctor/doctor.h"
#include "core/fixes/fix.h"

#include <QString>

/// The Doctor's results, for the ten-year-old who made the level. They say nothing of its difficulty.
namespace garden {

/// One kind sentence, about the first thing that was found. A puzzle may get another, on its planning.
QString describeVerdictToPupil(const Level& level, const Diagnosis& diagnosis);
/// It goes beside a picture of the fix, if there is one.
QString suggestFixToPupil(const Level& level, const Diagnosis& diagnosis, const std::optional<Fix>& fix);
/// For a level that needs no fix.
QString suggestNextStepToPupil(const Level& level, const Diagnosis& diagnosis);
QString describeLevelTextToPupil();

} // namespace garden
