#include "app/gui/files/export_controller.h"

#include "app/gui/files/export_progress.h"
#include "app/gui/files/fairness_question.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/printing.h"
#include "editor/formats/games/game_writers.h"
#include "editor/formats/io/file_names.h"
#include "editor/widgets/common/message_boxes.h"
#include "editor/widgets/exporting/export_dialog.h"
#include "editor/widgets/exporting/handout_choices.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QMainWindow>
#include <QPushButton>
#include <QStatusBar>
#include <QUrl>

namespace garden {

ExportController::ExportController(QMainWindow& window, Workspace& workspace, const FileController& files)
    : m_window(window), m_workspace(workspace), m_files(files) {
    // Another pack must not go over this one's export.
    connect(&workspace.document, &PackDocument::wasReset, this, [this] {
        m_last.reset();
        m_agreedUnfair.clear();
    });
}

void ExportController::chooseAndExport() {
    PackDocument& document = m_workspace.document;
    document.commitPreview();
    ExportDialog dialog(&m_window, document.pack(), document.levelIndex(), ExportDialog::Purpose::Export);
    if (dialog.exec() == QDialog::Accepted)
        askWhereAndExport(dialog.job());
}

void ExportController::exportAs(const Format& format) {
    ExportJob job{.format = &format};
    job.options.handouts.paper = preferredPaper();
    if (format.holds == Format::Holds::OneLevel)
        job.levelIndex = m_workspace.document.levelIndex();
    askWhereAndExport(job);
}

void ExportController::print() {
    PackDocument& document = m_workspace.document;
    document.commitPreview();
    ExportDialog dialog(&m_window, document.pack(), document.levelIndex(), ExportDialog::Purpose::Print);
    if (dialog.exec() == QDialog::Accepted && printOrOfferPdf(m_window, document.pack(), dialog.job()))
        askWhereAndExport(dialog.job());
}

void ExportController::askWhereAndExport(ExportJob job) {
    if (!confirmLevels(job))
        return;
    const Format& format = *job.format;
    QString stem = job.levelIndex ? levelFileStem(m_workspace.document.pack(), *job.levelIndex)
                                  : m_files.suggestedStem();
    // Formats that share an extension must not suggest one name.
    if (formatForFileName('.' + format.extension) != &format)
        stem += '-' + format.name;
    job.path =
        askFileToWrite(m_window, tr("Export: %1").arg(format.title), format, stem + '.' + format.extension);
    if (job.path.isEmpty())
        return;
    if (const std::optional<QList<Note>> notes = run(job))
        showResult(job, *notes);
}

bool ExportController::confirmLevels(const ExportJob& job) {
    m_workspace.document.commitPreview();
    const Pack pack = m_workspace.document.pack();
    try {
        if (job.format->kind == Format::Kind::Game)
            refuseBrokenLevels(pack, job.levelIndex);
    } catch (const FileError& error) {
        tell(&m_window, MessageBox::Tone::Trouble, tr("A level needs mending first"), {error.note().message});
        return false;
    }
    return !job.format->holdsGames() ||
           confirmUnfairLevels(m_window, m_workspace, job.levelIndex, m_agreedUnfair);
}

void ExportController::repeat() {
    const PackDocument& document = m_workspace.document;
    if (!m_last) {
        exportAs(*formatNamed("zip"));
        return;
    }
    ExportJob job = *m_last;
    // Another level gets a file of its own.
    if (job.levelIndex &&
        (job.levelIndex != document.levelIndex() || m_lastLevelName != document.level().name)) {
        job.levelIndex = document.levelIndex();
        askWhereAndExport(job);
        return;
    }
    if (!confirmLevels(job))
        return;
    const std::optional<QList<Note>> notes = run(job);
    if (notes && notes->isEmpty())
        m_window.statusBar()->showMessage(tr("Exported %1 again.").arg(QFileInfo(job.path).fileName()), 5000);
    else if (notes)
        showResult(job, *notes);
}

std::optional<QList<Note>> ExportController::run(const ExportJob& job) {
    const Pack pack = m_workspace.document.pack();
    QList<Note> notes;
    const auto work = [&](ExportWatch& watch) {
        ExportJob watched = job;
        watched.options.onProgress = watch.progress();
        notes = runExport(pack, watched);
    };
    try {
        if (!runWithExportProgress(m_window, tr("Making \"%1\"…").arg(QFileInfo(job.path).fileName()),
                                   work)) {
            m_window.statusBar()->showMessage(tr("The export is cancelled. Nothing was written."), 5000);
            return std::nullopt;
        }
        m_last = job;
        m_lastLevelName = m_workspace.document.level().name;
        return notes;
    } catch (const FileError& error) {
        tell(&m_window, MessageBox::Tone::Trouble,
             tr("\"%1\" was not exported").arg(QFileInfo(job.path).fileName()), {error.note().message});
        return std::nullopt;
    }
}

void ExportController::showResult(const ExportJob& job, const QList<Note>& notes) {
    QStringList paragraphs{job.format->nextStep};
    for (const Note& note : notes)
        paragraphs << note.message;
    const QFileInfo file(job.path);
    MessageBox box(&m_window, MessageBox::Tone::Good, tr("\"%1\" is ready").arg(file.fileName()), paragraphs);
    box.addChoice(tr("Done"), "ok", QMessageBox::AcceptRole);
    const QAbstractButton* show =
        box.addChoice(tr("Show in Folder"), "showInFolder", QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == show)
        QDesktopServices::openUrl(QUrl::fromLocalFile(file.absolutePath()));
}

} // namespace garden
