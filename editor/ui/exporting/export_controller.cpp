#include "editor/ui/exporting/export_controller.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/keywords.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/exporting/export_dialog.h"
#include "editor/ui/exporting/export_questions.h"
#include "editor/ui/exporting/printing.h"
#include "editor/ui/exporting/scratch_flow.h"
#include "editor/ui/files/file_dialogs.h"
#include "editor/ui/files/unfinished_question.h"
#include "editor/ui/sharing/link_screen.h"
#include "editor/ui/sharing/route_choices.h"
#include "editor/ui/sharing/route_dialog.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QStatusBar>

#include <algorithm>

namespace garden {
namespace {

/// They hold only until the pack next changes, so no job that is kept for Export Again may have them.
PuzzleSolutions solvedByDoctor(const Workspace& workspace) {
    PuzzleSolutions solved;
    for (const SharedLevel& level : workspace.document.pack().levels) {
        if (const Diagnosis* diagnosis = workspace.doctor.of(level);
            diagnosis != nullptr && level->isPuzzle())
            solved[level.identity()] = diagnosis->solution;
    }
    return solved;
}

ExportDialog exportDialogFor(QWidget& window, const Workspace& workspace, ExportDialog::Purpose purpose) {
    return {&window, workspace.document.pack(), workspace.document.selection(), purpose,
            solvedByDoctor(workspace)};
}

} // namespace

ExportController::ExportController(QMainWindow& window, Workspace& workspace, FileController& files)
    : m_window(window), m_workspace(workspace), m_files(files) {
    // Another pack must not go over this one's export.
    connect(&workspace.document, &PackDocument::wasReset, this, [this] {
        m_last.reset();
        m_agreedUnfair.clear();
    });
    connect(&files.file(), &DocumentFile::branched, this, [this] {
        if (m_last)
            m_last->job.path.clear();
    });
}

void ExportController::chooseAndExport() {
    ExportDialog dialog = exportDialogFor(m_window, m_workspace, ExportDialog::Purpose::Export);
    runChoiceOf(dialog);
}

void ExportController::exportSelection() {
    ExportDialog dialog = exportDialogFor(m_window, m_workspace, ExportDialog::Purpose::Export);
    dialog.chooseSelectedLevels();
    runChoiceOf(dialog);
}

void ExportController::exportKit() {
    ExportDialog dialog = exportDialogFor(m_window, m_workspace, ExportDialog::Purpose::Export);
    dialog.chooseFormat("kit");
    runChoiceOf(dialog);
}

void ExportController::runChoiceOf(ExportDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const ExportJob job = dialog.job(); job.format->write == nullptr)
        putLevelIntoScratchProject(m_window, m_workspace, m_files.file());
    else
        run(job);
}

void ExportController::exportBundle() {
    ExportJob job{.format = &bundleFormat()};
    job.options.handouts.paper = preferredPaper();
    job.options.language = classLanguage();
    run(job);
}

void ExportController::print() {
    PackDocument& document = m_workspace.document;
    ExportDialog dialog = exportDialogFor(m_window, m_workspace, ExportDialog::Purpose::Print);
    if (dialog.exec() != QDialog::Accepted)
        return;
    ExportJob job = dialog.job();
    if (!confirmUnfinishedText(m_window, m_workspace, LevelUse::Print, job.levels))
        return;
    const Pack pack = job.levels.from(document.pack());
    if (job.format->takesSheets && pack.hasPuzzle() && !awaitAllDiagnoses(m_window, m_workspace))
        return;
    WriteOptions options = job.options;
    options.solved = solvedByDoctor(m_workspace);
    if (printOrOfferPdf(m_window, job.format->pages(pack, options))) {
        job.isPagesOnly = job.format->extension != "pdf";
        write(job, job.levels);
    }
}

void ExportController::run(ExportJob job) {
    if (!confirmUnfinishedText(m_window, m_workspace, LevelUse::Export, job.levels))
        return;
    const std::optional<LevelChoice> going =
        confirmBrokenLevels(m_window, m_workspace.document, *job.format, job.levels, m_agreedUnfair);
    // The size comes before the Doctor, who would take minutes over a pack that is too large.
    if (!going || !confirmSize(job, *going))
        return;
    const std::optional<QString> doubts =
        job.format->holdsGames ? confirmUnfairLevels(m_window, m_workspace, *going, m_agreedUnfair)
                               : QString();
    const Pack& pack = m_workspace.document.pack();
    // A level that has been deleted or broken since may be nowhere else than in the last file.
    FileStates consent;
    if (!job.path.isEmpty() && holdsEach(going->from(pack).levels, m_last->written))
        consent[job.path] = m_last->fingerprint;
    if (const std::optional<Delivery> written =
            doubts ? write(job, *going, *doubts, consent) : std::nullopt) {
        job.path = written->path();
        m_last = {job, job.levels.from(pack).levels, written->levels.value(job.path),
                  fingerprintOf(written->files.first().bytes)};
    }
}

QString ExportController::suggestedName(const ExportJob& job) const {
    const Format& format = *job.format;
    const QString extension = '.' + job.extension();
    QString stem = job.levels.single() ? levelFileStem(m_workspace.document.pack(), job.levels.first())
                                       : m_files.suggestedStem();
    if (!job.levels.isEveryLevel() && !job.levels.single())
        stem = tr("%1-selection").arg(stem);
    // Formats that share an extension must not suggest one name.
    if (formatForFileName(extension) != &format)
        stem += '-' + format.name;
    if (job.options.kit.code)
        stem += QString("-") + keywords::spell(kitCodeWords, *job.options.kit.code);
    while (m_files.file().guard().isNameOfInput(stem + extension))
        stem += "-export";
    return stem + extension;
}

bool ExportController::confirmSize(const ExportJob& job, const LevelChoice& going) {
    try {
        if (job.format->refuseOversized != nullptr)
            job.format->refuseOversized(going.from(m_workspace.document.pack()));
        return true;
    } catch (const FileError& error) {
        tell(&m_window, MessageBox::Tone::Trouble, tr("This pack is too large to export in one file"),
             {error.note().message});
        return false;
    }
}

void ExportController::repeat() {
    const PackDocument& document = m_workspace.document;
    if (!m_last) {
        exportBundle();
        return;
    }
    ExportJob job = m_last->job;
    const bool wasOneLevel = job.levels.single().has_value();
    if (wasOneLevel)
        job.levels = LevelChoice(document.levelIndex());
    const bool areTheSame = job.levels.isEveryLevel() ||
                            std::ranges::equal(job.levels.from(document.pack()).levels, m_last->levels, {},
                                               &SharedLevel::lineage, &SharedLevel::lineage);
    if (areTheSame) {
        run(job);
    } else if (wasOneLevel) {
        // Another level gets a file of its own.
        job.path.clear();
        run(job);
    } else {
        tell(&m_window, MessageBox::Tone::Question, tr("Which levels should be exported?"),
             {tr("Some of those that you exported last have been moved or deleted. Select them again, and "
                 "choose Level > Export Levels.")});
    }
}

std::optional<Delivery> ExportController::write(const ExportJob& job, const LevelChoice& going,
                                                const QString& doubts, const FileStates& consent) {
    const auto askPath = [&] {
        return askFileToWrite(m_window, tr("Export: %1").arg(job.format->title()),
                              {job.format->title(), job.extension()}, suggestedName(job));
    };
    const auto make = [&, pack = m_workspace.document.pack(),
                       solved = solvedByDoctor(m_workspace)](const QString& path, const Progress& progress) {
        ExportJob watched = job;
        watched.path = path;
        watched.levels = going;
        watched.options.progress = progress;
        watched.options.solved = solved;
        Delivery delivery = prepareExport(pack, watched);
        delivery.consent = consent;
        return delivery;
    };
    std::optional<Delivery> written =
        m_files.file().exportTo({DeliveryRequest::Kind::Export, job.path, askPath, make});
    // The file is not what the class sees, so the teacher needs its text again.
    const bool needsPasting = job.format->takesRoute && preferredRoute().isPasted;
    if (!written)
        m_window.statusBar()->showMessage(tr("Nothing was exported."), 5000);
    else if (written->path() == job.path && written->notes.isEmpty() && !needsPasting)
        m_window.statusBar()->showMessage(tr("Exported %1 again.").arg(QFileInfo(job.path).fileName()), 5000);
    else
        showResult(job, *written, doubts);
    return written;
}

void ExportController::showResult(const ExportJob& job, const Delivery& written, const QString& doubts) {
    QStringList paragraphs{doubts};
    if (!job.format->takesRoute) {
        paragraphs << (job.isPagesOnly ? tr("Open this file and print it, in colour or in black and white.")
                                       : job.format->nextStep());
    }
    if (job.format->takesLanguage() && job.options.language != editorLanguage())
        paragraphs
            << tr("Its language is %1. File > Export has the choice.").arg(nameOf(job.options.language));
    paragraphs.removeAll(QString());
    for (const Note& note : written.notes)
        paragraphs << note.message;
    const QString headline =
        (doubts.isEmpty() ? tr("\"%1\" is ready") : tr("\"%1\" was exported, with levels that need a fix"))
            .arg(QFileInfo(written.path()).fileName());
    if (job.format->takesRoute) {
        // An earlier export's address may still lead to that export.
        const PageLink link{
            linkOfPack(m_workspace.document.pack()).title, {}, job.options.handIn, job.options.language};
        RouteDialog(&m_window, preferredRoute(), link, written.files.first(), headline, paragraphs).exec();
        return;
    }
    tellOfFile(m_window, doubts.isEmpty() ? MessageBox::Tone::Good : MessageBox::Tone::Trouble, headline,
               paragraphs, written.path());
}

} // namespace garden
