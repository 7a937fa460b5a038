#pragma once

#include "editor/kit/kit_levels.h"
#include "editor/packs/writing.h"

/// The course: one record for each step, with all that its card and the teacher's notes say.
namespace garden::kit {

/// "2-draw-changes". Never translated.
QString stepName(Step step);
QString stepTitle(Step step);
/// "Step 3: Keep a steady beat"
QString stepHeading(Step step);
/// "Python with turtle"
QString codeTitle(KitCode code);

struct Mistake {
    QString sight;
    QString cause;
};

struct Lesson {
    /// For the card: its one idea, and why that is needed.
    QString idea;
    /// What to do to try the step, and what should then be seen.
    QString trial;
    QString sight;
    QString challenge;
    /// The board after that trial.
    Level picture;

    /// For the teacher: a rough guess, for a class that builds the step from its card.
    int minutes = 0;
    /// A few words, for the plan.
    QString aim;
    /// How to bring the idea in.
    QString approach;
    QList<Mistake> scratchMistakes;
    QList<Mistake> pythonMistakes;
    QString challengeAnswer;
};

Lesson lessonOf(Step step, KitCode code, const KitLevels& levels);

} // namespace garden::kit
