#pragma once

#include "editor/kit/kit_levels.h"
#include "editor/packs/kit_options.h"

/// What the cards say to pupils.
namespace garden::kit {

QString stepTitle(Step step);
/// "Step 3: Keep a steady beat"
QString stepHeading(Step step);
/// "Python with turtle"
QString codeTitle(KitCode code);

struct StepCardWords {
    /// The card's one idea, and why it is needed.
    QString idea;
    /// What to do to try the step, and what should then be seen.
    QString trial;
    QString sight;
    QString challenge;
};

StepCardWords cardWords(Step step, KitCode code, const KitLevels& levels);
/// What the pupil should see after trying the step.
Level levelOnCard(Step step, const KitLevels& levels);

} // namespace garden::kit
