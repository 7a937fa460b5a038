#pragma once

#include "editor/classroom/class_collection.h"
#include "editor/classroom/feedback/slips.h"

namespace garden {

/// Which of the levels inside a marked game get a slip. No handed-out one does, and one that the teacher has
/// fixed always does.
enum class LevelsInGames {
    /// The first level of a game of step 8, unless another pupil has it too.
    Painted,
    All,
};

/// Each pupil's slips: one for each game that may count, and one for each other hand-in that is in view. A
/// pupil of the register who handed in nothing gets one only for a comment. They are about the levels as they
/// were handed in. It looks for fixes on every core.
QList<PupilSlips> feedbackFor(const ClassCollection& collection, Language language,
                              LevelsInGames levels = LevelsInGames::Painted, const Progress& progress = {});

} // namespace garden
