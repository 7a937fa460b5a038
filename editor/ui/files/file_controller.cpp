#include "editor/ui/files/file_controller.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/settings.h"
#include "editor/base/words/level_messages.h"
#include "editor/document/clipboard.h"
#include "editor/document/level_list.h"
#include "editor/document/recovery_keeper.h"
#include "editor/ui/collecting/collecting.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/files/file_dialogs.h"
#include "editor/ui/files/file_notice.h"
#include "editor/ui/files/file_questions.h"
#include "editor/ui/files/unfinished_question.h"
#include "editor/ui/importing/adding_levels.h"
#include "editor/ui/importing/importing.h"
#include "editor/ui/registers/registers_dialog.h"

#include <QDir>
#include <QMainWindow>
#include <QStatusBar>

#include <algorithm>

namespace garden {
namespace {

bool leadsToFile(const QStringList& paths, const QString& file) {
    const QString place = fileIdentity(file);
    return std::ranges::any_of(paths,
                               [&](const QString& path) { return liesWithin(place, fileIdentity(path)); });
}

} // namespace

FileController::FileController(QMainWindow& window, Workspace& workspace)
    : m_window(window), m_workspace(workspace), m_document(workspace.document), m_file(window, m_document) {}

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
    m_file.startAnew({}, {});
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
    const Origin before = m_file.origin();
    if (!hasLevelsOrTellWhy(m_window, imported, failure) || !confirmLeaving())
        return;
    // The question's Save may have changed one of these very files.
    const Origin& after = m_file.origin();
    if ((after.path != before.path || after.fingerprint != before.fingerprint) &&
        leadsToFile(paths, after.path)) {
        imported = importFiles(m_window, paths, tr("Open"));
        if (!hasLevelsOrTellWhy(m_window, imported, failure))
            return;
    }
    m_document.reset(imported.pack);
    if (imported.wasPreviewed)
        m_document.setSavedPack(std::nullopt);
    m_file.startAnew(imported.origin, imported.inputs);
    startDialogsBeside(paths.first());
    noteNewFile();
    report(imported, tr("Opened, but not all of it"));
}

void FileController::reopenLastPack() {
    const QStringList recent = recentFiles();
    const auto last = std::ranges::find(recent, &packFormat(), formatForFileName);
    if (last == recent.end())
        return;
    if (QFileInfo::exists(*last)) {
        open({*last});
        return;
    }
    FileNotice::post(
        *m_window.statusBar(),
        {tr("Your last pack, \"%1\", is no longer in %2. Is its drive plugged in?")
             .arg(QFileInfo(*last).fileName(), QDir::toNativeSeparators(QFileInfo(*last).path()))});
}

void FileController::pasteAsNewLevel() {
    const bool hasOwnName = hasCopiedLevels();
    const Imported imported = importClipboard(m_window);
    if (!hasLevelsOrTellWhy(m_window, imported, tr("There is no level to paste")) || !admit(imported))
        return;
    if (imported.pack.levelCount() > 1)
        insertLevels(m_document, tr("Paste Levels"), imported.pack.levels);
    else if (hasOwnName)
        insertLevels(m_document, tr("Paste Level"), imported.pack.levels);
    else
        addLevel(m_document, *imported.pack.levels.front());
    report(imported, tr("Pasted, but not all of it"));
}

void FileController::addLevelsFromElsewhere() {
    const Imported added = askForLevelsToAdd(m_window);
    if (added.wasCancelled || !admit(added))
        return;
    insertLevels(m_document, tr("Add Levels"), added.pack.levels);
    QStringList notes = added.notes + notesOnStoriesLeftOut(added.inputs, m_document.pack());
    notes.removeDuplicates();
    FileNotice::post(*m_window.statusBar(), notes);
}

bool FileController::admit(const Imported& imported) {
    if (!hasRoomForLevels(m_document, imported.pack.levelCount())) {
        tell(&m_window, MessageBox::Tone::Trouble, tr("The pack is full"), {describeLevelLimit()});
        return false;
    }
    m_file.guard().addInputs(imported.inputs);
    return true;
}

void FileController::collectClassLevels() {
    const auto takePack = [this](const Pack& pack, const QList<Input>& inputs) {
        if (!openUntitled(pack))
            return false;
        m_document.setSavedPack(std::nullopt);
        // Not even a pack among them is the teacher's to rewrite.
        m_file.guard().addInputs(inputs);
        for (const Input& input : inputs)
            m_file.guard().addInput(input.path);
        return true;
    };
    runCollecting(m_window, m_classNotesFolder, {m_document.pack(), m_file.guard().inputFiles()}, takePack);
}

void FileController::showRegisters() {
    RegistersDialog(&m_window, m_classNotesFolder).exec();
}

void FileController::report(const Imported& imported, const QString& headline) {
    FileNotice::post(*m_window.statusBar(), imported.notes);
    if (!imported.losses.isEmpty())
        tell(&m_window, MessageBox::Tone::Question, headline, imported.losses);
}

bool FileController::save() {
    return confirmUnfinishedText(m_window, m_workspace, LevelUse::Save) && saveTo(ownPackPath());
}

bool FileController::saveAs() {
    return confirmUnfinishedText(m_window, m_workspace, LevelUse::Save) && saveTo({});
}

QString FileController::ownPackPath() const {
    return m_file.origin().isPackFile ? m_file.origin().path : QString();
}

bool FileController::saveTo(const QString& path) {
    const auto undisturbed = m_file.putOffChanges();
    const auto askPath = [this] {
        return askFileToWrite(m_window, tr("Save Pack"), {packFormat().title(), packFormat().extension},
                              ownPackPath().isEmpty() ? suggestedStem() + ".snakepack" : ownPackPath());
    };
    const bool isSaved = m_file.save(path, askPath);
    if (isSaved) {
        m_window.statusBar()->clearMessage();
        noteNewFile();
    } else {
        m_window.statusBar()->showMessage(tr("Nothing was saved."), 5000);
    }
    return isSaved;
}

bool FileController::confirmLeaving() {
    const auto undisturbed = m_file.putOffChanges();
    m_document.commitPending();
    if (!confirmUnfinishedText(m_window, m_workspace, LevelUse::Leave))
        return false;
    const Answer answer = m_document.hasUnsavedLevels() ? askToSave(m_window, displayName()) : Answer::No;
    if (answer == Answer::Cancel || (answer == Answer::Yes && !saveTo(ownPackPath())))
        return false;
    if (m_recovery)
        m_recovery->giveUp();
    return true;
}

void FileController::keepRecoveryIn(const QString& folder) {
    m_recovery = std::make_unique<RecoveryKeeper>(m_document, m_file.origin(), folder);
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
    const std::vector<std::shared_ptr<RecoveryFile>> files = RecoveryFile::abandoned(m_recovery->folder());
    int others = static_cast<int>(files.size()) - 1;
    for (const std::shared_ptr<RecoveryFile>& file : files) {
        UnsavedWork work;
        Answer answer = Answer::Cancel;
        try {
            if (!waitForWork(m_window, tr("Reading your unsaved work…"),
                             [&](const Progress& progress) { work = file->read(progress); }))
                return;
            answer = askToRecover(m_window, work, file->writtenAt(), others);
        } catch (const FileError& error) {
            if (askToDiscardUnreadableWork(m_window, file->path(), error.note().message))
                answer = Answer::No;
        }
        if (answer == Answer::No) {
            file->remove();
            --others;
        } else if (answer == Answer::Yes) {
            if (!confirmLeaving())
                return;
            recover(work, file);
            if (others > 0)
                FileNotice::post(*m_window.statusBar(), {describeWaitingWork(others)});
            return;
        }
    }
}

void FileController::recover(const UnsavedWork& work, const std::shared_ptr<RecoveryFile>& file) {
    m_document.reset(work.pack, work.texts);
    m_document.selectLevel(work.levelIndex);
    m_document.setSavedPack(std::nullopt);
    m_file.startAnew(work.origin, {});
    if (!work.origin.path.isEmpty())
        startDialogsBeside(work.origin.path);
    m_recovery->adopt(file);
    noteNewFile();
}

void FileController::keepWorkNow() {
    if (m_recovery)
        m_recovery->finish();
}

QString FileController::displayName() const {
    const QString& path = m_file.origin().path;
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName();
}

QString FileController::suggestedStem() const {
    const QString& path = m_file.origin().path;
    return path.isEmpty() ? packFileStem(m_document.pack()) : QFileInfo(path).completeBaseName();
}

QStringList FileController::recentFiles() {
    return settings::recentFiles.get();
}

void FileController::noteNewFile() {
    constexpr int mostRecentFiles = 8;
    if (const QString& path = m_file.origin().path; !path.isEmpty() && recentFiles().value(0) != path) {
        QStringList recent = recentFiles();
        recent.removeAll(path);
        recent.prepend(path);
        settings::recentFiles.set(recent.mid(0, mostRecentFiles));
    }
    FileNotice::post(*m_window.statusBar(), {});
    emit fileChanged();
}

} // namespace garden
