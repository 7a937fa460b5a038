#include "editor/doctor/fix_plan.h"

#include "editor/base/job.h"
#include "editor/base/text.h"
#include "editor/doctor/fix_messages.h"
#include "editor/doctor/judging.h"

namespace garden {

void addToPlan(FixPlan& plan, int index, const QString& title, const SharedLevel& level,
               const Diagnosis& diagnosis) {
    // The crash map is left out, since a plan may hold thousands of large levels.
    if (needsCare(diagnosis))
        plan.push_back({index, title, level, {.verdict = diagnosis.verdict, .findings = diagnosis.findings}});
}

void findFixes(FixPlan& plan, const Progress& progress, std::optional<Fix::Kind> only) {
    forEachWithProgress(static_cast<int>(plan.size()), progress, [&](int place) {
        PlannedFix& planned = plan[place];
        const Prescription prescription = prescribeFor(*planned.level, planned.diagnosis, progress, only);
        if (const Fix* best = prescription.best()) {
            planned.fix = *best;
            planned.sentence = describeCure(*best);
            if (planned.level->isForTwo() &&
                judgeLevel(withFix(*planned.level, *best), progress).has(Finding::Code::UnevenStarts))
                planned.sentence += ' ' + Text::tr("After that, the starts look uneven.");
            return;
        }
        // Another kind may be what the teacher could do.
        const Prescription whole =
            only ? prescribeFor(*planned.level, planned.diagnosis, progress) : prescription;
        if (const Fix* other = whole.best())
            planned.betterKind = other->kind;
        planned.sentence = describeLackOfCure(*planned.level, planned.diagnosis, whole, only);
    });
}

void applyFixes(const FixPlan& plan, std::vector<SharedLevel>& levels) {
    for (const PlannedFix& planned : plan) {
        if (planned.fix && planned.index < std::ssize(levels) && levels[planned.index] == planned.level)
            levels[planned.index].edit(withFix(*planned.level, *planned.fix));
    }
}

int fixCountOf(const FixPlan& plan) {
    return static_cast<int>(
        std::ranges::count_if(plan, [](const PlannedFix& planned) { return planned.fix.has_value(); }));
}

} // namespace garden
