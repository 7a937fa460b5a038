#pragma once

#include "core/doctor/doctor.h"

namespace garden {

/// Applies a finding's `fix` to the level that was diagnosed. It does no search.
Level withFix(Level level, const Fix& fix);

/// Changes nothing when `diagnosis.cure` is empty.
inline Level withAllFixes(const Level& level, const Diagnosis& diagnosis) {
    return withFix(level, diagnosis.cure);
}

} // namespace garden
