#include "editor/ui/exporting/fairness_question.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/document/treatments.h"
#include "editor/ui/doctor/doctor_wait.h"
#include "editor/ui/doctor/fix_review.h"

namespace garden {
namespace {

/// The exported levels that are not fair.
FixPlan doubtfulLevels(const Workspace& workspace, const LevelChoice& levels) {
    FixPlan plan = levelsToFix(workspace);
    std::erase_if(plan, [&](const PlannedFix& planned) {
        return !levels.includes(planned.index) || planned.diagnosis.verdict == Verdict::Fair;
    });
    return plan;
}

QString nameDoubtfulLevels(const FixPlan& plan) {
    constexpr qsizetype mostNamed = 6;
    QStringList titles;
    for (const PlannedFix& planned : plan)
        titles << planned.title;
    return plan.empty() ? QString() : Text::tr("Not proved fair: %1.").arg(firstFewOf(titles, mostNamed));
}

} // namespace

std::optional<QString> confirmUnfairLevels(QWidget& window, Workspace& workspace, const LevelChoice& levels,
                                           std::vector<SharedLevel>& agreed) {
    // A level that is only unsure is no reason to ask, but is listed with any that are.
    const auto mayGo = [&](const PlannedFix& planned) {
        return planned.diagnosis.verdict == Verdict::Unknown || std::ranges::count(agreed, planned.level) > 0;
    };
    // The second time round, the fixed levels are judged like any other.
    while (awaitAllDiagnoses(window, workspace)) {
        FixPlan doubtful = doubtfulLevels(workspace, levels);
        if (std::ranges::all_of(doubtful, mayGo))
            return nameDoubtfulLevels(doubtful);
        // The user has been asked about broken levels already.
        std::erase_if(doubtful,
                      [](const PlannedFix& planned) { return planned.diagnosis.verdict == Verdict::Broken; });
        const std::optional<FixPlan> plan = reviewFixes(window, doubtful, FixPurpose::Export);
        if (!plan)
            break;
        std::erase_if(agreed, [](const SharedLevel& level) { return !isBroken(*level); });
        for (const PlannedFix& planned : *plan) {
            if (!planned.fix)
                agreed.push_back(planned.level);
        }
        if (fixCountOf(*plan) > 0) {
            workspace.play.stop();
            fixLevels(workspace, *plan);
        }
    }
    return std::nullopt;
}

} // namespace garden
