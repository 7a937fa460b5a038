#pragma once

#include "editor/kit/kit_levels.h"
#include "editor/packs/kit_options.h"

/// What the notes say to the teacher.
namespace garden::kit {

struct Mistake {
    QString sight;
    QString cause;
};

struct Teaching {
    /// A rough guess, for a class that builds the step from its card.
    int minutes;
    /// A few words, for the plan.
    QString aim;
    /// How to bring the idea in.
    QString approach;
    QList<Mistake> mistakes;
    QString challengeAnswer;
};

Teaching teachingOf(Step step, KitCode code);

} // namespace garden::kit
