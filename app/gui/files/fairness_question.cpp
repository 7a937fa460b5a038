#include "app/gui/files/fairness_question.h"

#include "app/gui/doctor_wait.h"
#include "editor/messages/doctor_messages.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/state/treatments.h"
#include "editor/widgets/common/message_boxes.h"

#include <QPushButton>

namespace garden {
namespace {

QString whyLevelIsUnfair(const Level& level, const Diagnosis& diagnosis) {
    const auto error =
        std::ranges::find_if(diagnosis.findings, [](const Finding& finding) { return finding.isTrap(); });
    return error == diagnosis.findings.end() ? describeVerdict(level, diagnosis)
                                             : describeFinding(level, *error);
}

struct UnfairLevels {
    std::vector<SharedLevel> levels;
    QStringList reasons;
    bool canBeFixed = false;
};

UnfairLevels findUnfairLevels(const Workspace& workspace, std::optional<int> onlyIndex) {
    UnfairLevels unfair;
    const Pack& pack = workspace.document.pack();
    for (int index = 0; index < pack.levelCount(); ++index) {
        const SharedLevel& level = pack.levels[index];
        const Diagnosis& diagnosis = *workspace.doctor.of(level);
        if (onlyIndex.value_or(index) != index || diagnosis.verdict != Verdict::Unfair)
            continue;
        unfair.levels.push_back(level);
        unfair.reasons << levelReference(*level, index) + ": " + whyLevelIsUnfair(*level, diagnosis);
        unfair.canBeFixed = unfair.canBeFixed || !diagnosis.cure.isEmpty();
    }
    return unfair;
}

} // namespace

bool confirmUnfairLevels(QWidget& window, Workspace& workspace, std::optional<int> levelIndex,
                         std::vector<SharedLevel>& agreed) {
    const auto isAgreed = [&](const SharedLevel& level) {
        return std::ranges::find(agreed, level) != agreed.end();
    };
    // Fixed levels are judged again, since not every fix makes its level fair.
    while (awaitAllDiagnoses(window, workspace)) {
        const UnfairLevels unfair = findUnfairLevels(workspace, levelIndex);
        if (std::ranges::all_of(unfair.levels, isAgreed))
            return true;

        const std::size_t count = unfair.levels.size();
        QStringList paragraphs{Text::tr("Pupils could lose through no fault of their own.")};
        if (unfair.canBeFixed)
            paragraphs[0] +=
                ' ' + Text::tr("The Doctor can lay gravel or move the start, and Undo takes that back.");
        MessageBox box(&window, MessageBox::Tone::Question,
                       count == 1 ? Text::tr("One level is unfair")
                                  : Text::tr("%1 levels are unfair").arg(count),
                       paragraphs + unfair.reasons);
        if (unfair.canBeFixed)
            box.addChoice(Text::tr("Fix and Export"), "fixAndExport", QMessageBox::AcceptRole);
        const QAbstractButton* anyway =
            box.addChoice(Text::tr("Export Anyway"), "exportAnyway", QMessageBox::ActionRole);
        box.addChoice(Text::tr("Go Back"), "cancel", QMessageBox::RejectRole);
        box.exec();
        if (box.clickedButton() == anyway) {
            agreed = unfair.levels;
            return true;
        }
        if (box.buttonRole(box.clickedButton()) != QMessageBox::AcceptRole)
            return false;
        workspace.play.stop();
        fixLevels(workspace, unfair.levels);
    }
    return false;
}

} // namespace garden
