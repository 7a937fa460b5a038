#include "app/gui/files/fairness_question.h"

#include "app/gui/files/export_progress.h"
#include "editor/batch/judging.h"
#include "editor/messages/doctor_messages.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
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

} // namespace

bool confirmUnfairLevels(QWidget& window, const Pack& pack, const ExportJob& job,
                         std::vector<SharedLevel>& agreed) {
    const std::vector<SharedLevel> levels = chosenLevels(pack, job.levelIndex).levels;
    std::optional<std::vector<Diagnosis>> diagnoses;
    runWithExportProgress(window, Text::tr("Checking that the levels are fair…"), [&](ExportWatch& watch) {
        diagnoses = judgeLevels(
            levels, [&](int done, int total) { watch.report(done, total); },
            [&] { return watch.isCancelled(); });
        if (watch.isCancelled())
            diagnoses.reset();
    });
    if (!diagnoses)
        return false;

    std::vector<SharedLevel> unfair;
    QStringList reasons;
    for (int index = 0; index < std::ssize(levels); ++index) {
        if ((*diagnoses)[index].verdict != Verdict::Unfair)
            continue;
        const Level& level = *levels[index];
        unfair.push_back(levels[index]);
        reasons << levelReference(level, job.levelIndex.value_or(index)) + ": " +
                       whyLevelIsUnfair(level, (*diagnoses)[index]);
    }
    const auto isAgreed = [&](const SharedLevel& level) {
        return std::ranges::find(agreed, level) != agreed.end();
    };
    if (std::ranges::all_of(unfair, isAgreed))
        return true;

    MessageBox box(
        &window, MessageBox::Tone::Question,
        unfair.size() == 1 ? Text::tr("One level is unfair")
                           : Text::tr("%1 levels are unfair").arg(unfair.size()),
        QStringList{
            Text::tr("Pupils could lose through no fault of their own. The Doctor shows how to mend that.")} +
            reasons);
    const QAbstractButton* goOn =
        box.addChoice(Text::tr("Export Anyway"), "exportAnyway", QMessageBox::AcceptRole);
    box.addChoice(Text::tr("Go Back"), "cancel", QMessageBox::RejectRole);
    box.exec();
    if (box.clickedButton() != goOn)
        return false;
    agreed = unfair;
    return true;
}

} // namespace garden
