#pragma once

#include "core/doctor/doctor.h"
#include "core/fixes/fix.h"
#include "core/model/pack.h"
#include "editor/base/progress.h"

namespace garden {

/// What fixing several levels at once would do to one of them.
struct PlannedFix {
    /// The level's place among all the levels, and what to call it.
    int index;
    QString title;
    SharedLevel level;
    Diagnosis diagnosis;
    /// It makes the level fair. With none, the level is left alone.
    std::optional<Fix> fix;
    /// What would change, or else why nothing does and what the teacher could do.
    QString sentence;
    /// Where the one kind that was asked for fails, but this one would not.
    std::optional<Fix::Kind> betterKind;
};

/// Fix All, Fix and Export, Collect and `check --fix` all make one, show it, and only then apply it.
using FixPlan = std::vector<PlannedFix>;

/// Adds the level, with no fix yet, unless it needs none.
void addToPlan(FixPlan& plan, int index, const QString& title, const SharedLevel& level,
               const Diagnosis& diagnosis);

/// Finds each level's best fix, or that of one kind, on every core. Throws WorkStopped if it is cancelled.
void findFixes(FixPlan& plan, const Progress& progress, std::optional<Fix::Kind> only = {});

/// Passes over a level that has changed since the plan was made.
void applyFixes(const FixPlan& plan, std::vector<SharedLevel>& levels);

int fixCountOf(const FixPlan& plan);

} // namespace garden
