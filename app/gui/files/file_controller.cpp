#include "app/gui/files/file_controller.h"

#include "app/gui/files/file_dialogs.h"
#include "editor/batch/inputs.h"
#include "editor/formats/io/disk.h"
#include "editor/formats/io/file_names.h"
#include "editor/formats/pack/pack_file.h"
#include "editor/widgets/common/message_boxes.h"

#include <QFileInfo>
#include <QPushButton>
#include <QSettings>

namespace garden {
namespace {

QStringList sentencesAbout(const QList<Input>& inputs) {
    QStringList errors;
    QStringList notes;
    for (const Input& input : inputs) {
        const QString opening = QFileInfo(input.path).fileName() + ": ";
        if (input.error)
            errors << opening + input.error->message;
        for (const Note& note : input.result.notes)
            notes << opening + note.message;
    }
    return errors + notes;
}

} // namespace

void FileController::newPack() {
    Level level = walledGarden();
    level.name = tr("Walled garden").toStdString();
    openUntitled({.levels = {level}});
}

bool FileController::openUntitled(Pack pack) {
    if (!confirmLeaving())
        return false;
    m_document.reset(std::move(pack));
    setFile({}, false);
    return true;
}

void FileController::chooseAndOpen() {
    open(askFilesToOpen(m_window));
}

void FileController::open(const QStringList& paths) {
    // The question comes first, since its Save may change one of these very files.
    if (paths.isEmpty() || !confirmLeaving())
        return;
    const QList<Input> inputs = readInputs(paths, {});
    QStringList sentences = sentencesAbout(inputs);
    Pack pack = joinInputs(inputs);
    if (pack.levelCount() > limits::levelsInPack)
        sentences.prepend(tr("There are more than the limit of 5,000 levels."));
    if (pack.levels.empty() || pack.levelCount() > limits::levelsInPack) {
        tell(&m_window, MessageBox::Tone::Trouble, tr("This could not be opened"), sentences);
        return;
    }
    m_document.reset(std::move(pack));
    setFile(inputs.size() == 1 ? inputs.first().path : QString(),
            inputs.size() == 1 && inputs.first().result.isPackFile);
    if (!sentences.isEmpty())
        tell(&m_window, MessageBox::Tone::Question, tr("Opened, with something to know"), sentences);
}

bool FileController::save() {
    return m_isPackFile ? saveTo(m_path) : saveAs();
}

bool FileController::saveAs() {
    const QString path = askFileToWrite(m_window, tr("Save Pack"), *formatNamed("pack"),
                                        m_isPackFile ? m_path : suggestedStem() + ".snakepack");
    return !path.isEmpty() && saveTo(path);
}

bool FileController::saveTo(const QString& path) {
    m_document.commitPreview();
    try {
        writeFile(path, packFileBytes(m_document.pack()));
    } catch (const FileError& error) {
        MessageBox box(
            &m_window, MessageBox::Tone::Trouble, tr("\"%1\" was not saved").arg(QFileInfo(path).fileName()),
            {error.note().message, tr("Your work is still here. Try saving it in another place.")});
        const QAbstractButton* elsewhere = box.addChoice(tr("Save As…"), "saveAs", QMessageBox::AcceptRole);
        box.addChoice(tr("Cancel"), "cancel", QMessageBox::RejectRole);
        box.exec();
        return box.clickedButton() == elsewhere && saveAs();
    }
    m_document.setModified(false);
    setFile(path, true);
    return true;
}

bool FileController::confirmLeaving() {
    m_document.commitPreview();
    if (!m_document.isModified())
        return true;
    MessageBox box(&m_window, MessageBox::Tone::Question,
                   tr("Save your changes to \"%1\"?").arg(displayName()),
                   {tr("If you discard them, they are gone for good.")});
    const QAbstractButton* keep = box.addChoice(tr("Save"), "save", QMessageBox::AcceptRole);
    const QAbstractButton* discard = box.addChoice(tr("Discard"), "discard", QMessageBox::DestructiveRole);
    box.addChoice(tr("Cancel"), "cancel", QMessageBox::RejectRole);
    box.exec();
    return box.clickedButton() == discard || (box.clickedButton() == keep && save());
}

QString FileController::displayName() const {
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

QString FileController::suggestedStem() const {
    return m_path.isEmpty() ? packFileStem(m_document.pack()) : QFileInfo(m_path).completeBaseName();
}

QStringList FileController::recentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void FileController::setFile(const QString& path, bool isPackFile) {
    constexpr int mostRecentFiles = 8;
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_isPackFile = isPackFile;
    if (!m_path.isEmpty()) {
        QStringList recent = recentFiles();
        recent.removeAll(m_path);
        recent.prepend(m_path);
        QSettings().setValue("files/recent", recent.mid(0, mostRecentFiles));
    }
    emit fileChanged();
}

} // namespace garden
