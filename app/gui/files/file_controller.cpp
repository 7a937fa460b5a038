#include "app/gui/files/file_controller.h"

#include "app/gui/files/collecting.h"
#include "app/gui/files/document_file.h"
#include "app/gui/files/file_dialogs.h"
#include "app/gui/files/file_notice.h"
#include "app/gui/files/file_questions.h"
#include "app/gui/files/importing.h"
#include "editor/formats/io/disk.h"
#include "editor/formats/io/file_names.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/state/level_list.h"
#include "editor/state/recovery_keeper.h"
#include "editor/widgets/common/message_boxes.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QSettings>

#include <algorithm>

namespace garden {
namespace {

bool leadsToFile(const QStringList& paths, const QFileInfo& file) {
    return std::ranges::any_of(paths, [&](const QString& path) {
        return QFileInfo(path) == file || QFileInfo(path) == QFileInfo(file.absolutePath());
    });
}

} // namespace

FileController::FileController(QMainWindow& window, PackDocument& document)
    : m_window(window), m_document(document), m_file(std::make_unique<DocumentFile>(window, document)) {}

FileController::~FileController() = default;

void FileController::newPack() {
    Level level = walledGarden();
    level.name = tr("Walled garden").toStdString();
    openUntitled({.levels = {level}});
}

bool FileController::openUntitled(Pack pack) {
    if (!confirmLeaving())
        return false;
    m_document.reset(std::move(pack));
    m_file->setOrigin({});
    noteNewFile();
    return true;
}

void FileController::chooseAndOpen() {
    open(askFilesToOpen(m_window));
}

void FileController::open(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    const QString failure = tr("This could not be opened");
    Imported imported = importFiles(m_window, paths, tr("Open"));
    const Origin before = m_file->origin();
    if (!accept(imported, failure) || !confirmLeaving())
        return;
    // The question's Save may have changed one of these very files.
    const Origin& after = m_file->origin();
    if ((after.path != before.path || after.fingerprint != before.fingerprint) &&
        leadsToFile(paths, QFileInfo(after.path))) {
        imported = importFiles(m_window, paths, tr("Open"));
        if (!accept(imported, failure))
            return;
    }
    m_document.reset(imported.pack);
    m_document.setModified(imported.wasPreviewed);
    m_file->setOrigin(imported.origin);
    noteNewFile();
    report(imported, tr("Opened, but not all of it"));
}

void FileController::pasteAsNewLevel() {
    const Imported imported = importClipboard(m_window, QGuiApplication::clipboard()->mimeData());
    const QString failure = tr("There is no level to paste");
    if (!accept(imported, failure))
        return;
    if (!hasRoomForLevels(m_document, imported.pack.levelCount())) {
        tell(&m_window, MessageBox::Tone::Trouble, tr("The pack is full"),
             {tr("A pack holds at most 5,000 levels.")});
        return;
    }
    if (imported.pack.levelCount() == 1)
        addLevel(m_document, *imported.pack.levels.front());
    else
        insertLevels(m_document, tr("Paste Levels"), imported.pack.levels);
    report(imported, tr("Pasted, but not all of it"));
}

void FileController::collectClassLevels() {
    runCollecting(m_window, [this](const Pack& pack) {
        if (!openUntitled(pack))
            return false;
        m_document.setModified(true);
        return true;
    });
}

bool FileController::accept(const Imported& imported, const QString& failure) {
    if (imported.pack.levels.empty() && !imported.wasCancelled)
        tell(&m_window, MessageBox::Tone::Trouble, failure, imported.losses);
    return !imported.pack.levels.empty();
}

void FileController::report(const Imported& imported, const QString& headline) {
    FileNotice::post(*m_window.statusBar(), imported.notes);
    if (!imported.losses.isEmpty())
        tell(&m_window, MessageBox::Tone::Question, headline, imported.losses);
}

bool FileController::save() {
    return m_file->origin().isPackFile ? saveTo(QString(m_file->origin().path)) : saveAs();
}

bool FileController::saveAs() {
    const auto undisturbed = m_file->putOffChanges();
    const Origin& origin = m_file->origin();
    const QString path = askFileToWrite(m_window, tr("Save Pack"), *formatNamed("pack"),
                                        origin.isPackFile ? origin.path : suggestedStem() + ".snakepack");
    return !path.isEmpty() && saveTo(path);
}

bool FileController::saveTo(const QString& path) {
    const auto undisturbed = m_file->putOffChanges();
    m_document.commitPreview();
    const QFileInfo file(path);
    if (m_file->wouldOverwriteChanges(path)) {
        if (const Answer answer = askToReplaceChangedFile(m_window, file.fileName()); answer != Answer::Yes)
            return answer == Answer::No && saveAs();
    }
    QByteArray bytes;
    try {
        bytes = packFileBytes(m_document.pack());
        writeFile(path, bytes);
    } catch (const FileError& error) {
        return askToSaveElsewhere(m_window, file.fileName(), error.note().message) && saveAs();
    }
    m_document.setModified(false);
    m_file->setOrigin({file.absoluteFilePath(), true, fingerprintOf(bytes)});
    noteNewFile();
    return true;
}

bool FileController::confirmLeaving() {
    const auto undisturbed = m_file->putOffChanges();
    m_document.commitPreview();
    if (!m_document.isModified())
        return true;
    const Answer answer = askToSave(m_window, displayName());
    if (answer == Answer::No && m_recovery)
        m_recovery->giveUp();
    return answer == Answer::No || (answer == Answer::Yes && save());
}

void FileController::keepRecoveryIn(const QString& folder) {
    m_recovery = std::make_unique<RecoveryKeeper>(m_document, m_file->origin(), folder);
    connect(m_recovery.get(), &RecoveryKeeper::failed, this, [this](const QString& cause) {
        FileNotice::post(*m_window.statusBar(),
                         {tr("No copy can be kept in case of a crash, so save often. %1").arg(cause)});
    });
}

bool FileController::canRecover() const {
    return m_recovery && !RecoveryFile::abandoned(m_recovery->folder()).empty();
}

void FileController::offerRecovery() {
    if (!m_recovery)
        return;
    for (const std::shared_ptr<RecoveryFile>& file : RecoveryFile::abandoned(m_recovery->folder())) {
        UnsavedWork work;
        try {
            work = file->read();
        } catch (const FileError& error) {
            if (askToDiscardUnreadableWork(m_window, file->path(), error.note().message))
                file->remove();
            continue;
        }
        const Answer answer = askToRecover(m_window, work, file->writtenAt());
        if (answer == Answer::No)
            file->remove();
        if (answer != Answer::Yes)
            continue;
        if (!confirmLeaving())
            return;
        m_document.reset(work.pack);
        m_document.selectLevel(work.levelIndex);
        m_document.setModified(true);
        m_file->setOrigin(work.origin);
        m_recovery->adopt(file);
        noteNewFile();
        return;
    }
}

QString FileController::displayName() const {
    const QString& path = m_file->origin().path;
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName();
}

QString FileController::suggestedStem() const {
    const QString& path = m_file->origin().path;
    return path.isEmpty() ? packFileStem(m_document.pack()) : QFileInfo(path).completeBaseName();
}

QStringList FileController::recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void FileController::noteNewFile() {
    constexpr int mostRecentFiles = 8;
    if (const QString& path = m_file->origin().path; !path.isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(path);
        recent.prepend(path);
        QSettings().setValue("files/recent", recent.mid(0, mostRecentFiles));
    }
    FileNotice::post(*m_window.statusBar(), {});
    emit fileChanged();
}

} // namespace garden
