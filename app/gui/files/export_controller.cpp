#include "app/gui/files/export_controller.h"

#include "app/gui/files/file_dialogs.h"
#include "editor/formats/io/file_names.h"
#include "editor/widgets/common/message_boxes.h"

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
    connect(&workspace.document, &PackDocument::wasReset, this, [this] { m_last.reset(); });
}

void ExportController::exportAs(const Format& format) {
    const PackDocument& document = m_workspace.document;
    ExportJob job{.format = &format};
    QString stem = m_files.suggestedStem();
    if (format.holds == Format::Holds::OneLevel) {
        job.levelIndex = document.levelIndex();
        stem = levelFileStem(document.pack(), document.levelIndex());
    }
    job.path =
        askFileToWrite(m_window, tr("Export: %1").arg(format.title), format, stem + '.' + format.extension);
    if (job.path.isEmpty())
        return;
    if (const std::optional<QList<Note>> notes = run(job))
        showResult(job, *notes);
}

void ExportController::repeat() {
    const PackDocument& document = m_workspace.document;
    if (!m_last) {
        exportAs(*formatNamed("zip"));
        return;
    }
    const ExportJob job = *m_last;
    // Another level gets a file of its own.
    if (job.levelIndex &&
        (job.levelIndex != document.levelIndex() || m_lastLevelName != document.level().name)) {
        exportAs(*job.format);
        return;
    }
    const std::optional<QList<Note>> notes = run(job);
    if (notes && notes->isEmpty())
        m_window.statusBar()->showMessage(tr("Exported %1 again.").arg(QFileInfo(job.path).fileName()), 5000);
    else if (notes)
        showResult(job, *notes);
}

std::optional<QList<Note>> ExportController::run(const ExportJob& job) {
    m_workspace.document.commitPreview();
    try {
        const QList<Note> notes = runExport(m_workspace.document.pack(), job);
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
