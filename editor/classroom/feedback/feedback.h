#pragma once

#include "editor/classroom/class_collection.h"
#include "editor/classroom/feedback/slips.h"

namespace garden {

/// Each pupil's slips, one for each hand-in that is in view. A pupil of the register who handed in nothing
/// gets one only for a comment. They are about the levels as they were handed in. It looks for fixes on every
/// core.
QList<PupilSlips> feedbackFor(const ClassCollection& collection, Language language,
                              const Progress& progress = {});

} // namespace garden
