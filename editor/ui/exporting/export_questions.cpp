#include "editor/ui/exporting/export_questions.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/document/treatments.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/doctor/fix_review.h"

#include <QPushButton>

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
    QList<LaterText> titles;
    for (const PlannedFix& planned : plan)
        titles << verbatim(planned.title);
    return plan.empty() ? QString() : Text::tr("Not proved fair: %1.").arg(firstFewOf(titles, mostNamed));
}

} // namespace

std::optional<LevelChoice> confirmBrokenLevels(QWidget& window, PackDocument& document, const Format& format,
                                               const LevelChoice& levels, std::vector<SharedLevel>& agreed) {
    const Pack pack = document.pack();
    std::vector<int> broken;
    std::vector<int> others;
    QStringList causes;
    for (int index = 0; index < pack.levelCount(); ++index) {
        const SharedLevel& level = pack.levels[index];
        if (!levels.includes(index))
            continue;
        const bool mayGo =
            !isBroken(*level) || (!format.refusesBrokenLevels && std::ranges::count(agreed, level) > 0);
        (mayGo ? others : broken).push_back(index);
        if (!mayGo)
            causes << describeBrokenLevel(*level, index);
    }
    // The editor's own file is where broken levels wait to be fixed.
    if (broken.empty() || &format == &packFormat())
        return levels;

    const bool isOne = broken.size() == 1;
    MessageBox box(&window, MessageBox::Tone::Question,
                   Text::tr("%n levels cannot be played yet", nullptr, static_cast<int>(broken.size())),
                   causes);
    const auto* leaveOut = others.empty()
                               ? nullptr
                               : box.addChoice(isOne ? Text::tr("Leave It Out") : Text::tr("Leave Them Out"),
                                               "leaveOut", QMessageBox::AcceptRole);
    const auto* keepIn = format.refusesBrokenLevels ? nullptr
                                                    : box.addChoice(Text::tr("Export Anyway"), "exportAnyway",
                                                                    QMessageBox::ActionRole);
    box.addChoice(Text::tr("Go and Fix"), "cancel", QMessageBox::RejectRole);
    box.exec();
    if (leaveOut != nullptr && box.clickedButton() == leaveOut)
        return LevelChoice(others);
    if (keepIn == nullptr || box.clickedButton() != keepIn) {
        document.selectLevel(broken.front());
        return std::nullopt;
    }
    for (const int index : broken)
        agreed.push_back(pack.levels[index]);
    return levels;
}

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
        const std::optional<FixPlan> plan =
            reviewFixes(window, doubtful, FixPurpose::Export, workspace.document.pack().pictures);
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
