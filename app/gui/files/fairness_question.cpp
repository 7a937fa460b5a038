#include "app/gui/files/fairness_question.h"

#include "app/gui/doctor_wait.h"
#include "editor/messages/doctor_messages.h"
#include "editor/messages/text.h"
#include "editor/state/treatments.h"
#include "editor/widgets/doctor/fix_review.h"

namespace garden {
namespace {

/// The exported levels that are not fair.
FixPlan doubtfulLevels(const Workspace& workspace, std::optional<int> levelIndex) {
    FixPlan plan = levelsToFix(workspace);
    std::erase_if(plan, [&](const PlannedFix& planned) {
        return levelIndex.value_or(planned.index) != planned.index ||
               planned.diagnosis.verdict == Verdict::Fair;
    });
    return plan;
}

} // namespace

std::optional<QStringList> confirmUnfairLevels(QWidget& window, Workspace& workspace,
                                               std::optional<int> levelIndex,
                                               std::vector<SharedLevel>& agreed) {
    const auto isAgreed = [&](const PlannedFix& planned) {
        return std::ranges::count(agreed, planned.level) > 0;
    };
    // The second time round, the fixed levels are judged like any other.
    while (awaitAllDiagnoses(window, workspace)) {
        const FixPlan doubtful = doubtfulLevels(workspace, levelIndex);
        FixPlan unfair = doubtful;
        std::erase_if(unfair,
                      [](const PlannedFix& planned) { return planned.diagnosis.verdict != Verdict::Unfair; });
        if (std::ranges::all_of(unfair, isAgreed)) {
            QStringList doubts;
            for (const PlannedFix& planned : doubtful)
                doubts << Text::tr("%1: %2.").arg(planned.title,
                                                  describeVerdict(*planned.level, planned.diagnosis));
            return doubts;
        }
        const std::optional<FixPlan> plan = reviewFixes(window, unfair, FixErrand::Export);
        if (!plan)
            break;
        agreed.clear();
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
