#include "editor/ui/files/file_dialogs.h"

#include "editor/base/file_names.h"
#include "editor/base/settings.h"
#include "editor/base/text.h"
#include "editor/importing/readers.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace garden {
namespace {

QString lastFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString folder = settings::lastFolder.get(documents);
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

QStringList runDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QStringList chosen = dialog.selectedFiles();
    // While a path is typed, Qt's own dialog can leave the folders on its way selected too.
    if (dialog.fileMode() != QFileDialog::ExistingFiles)
        chosen = {chosen.last()};
    startDialogsBeside(chosen.first());
    return sortedNames(chosen);
}

QStringList askOneFile(QWidget& parent, const QString& caption, const QString& filter) {
    QFileDialog dialog(&parent, caption, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setNameFilters({filter, Text::tr("All files (*)")});
    return runDialog(dialog);
}

} // namespace

void startDialogsBeside(const QString& path) {
    // Even the same value would be written, and the launch would wait for the disk.
    if (const QString folder = QFileInfo(path).absolutePath(); folder != settings::lastFolder.get())
        settings::lastFolder.set(folder);
}

QStringList askFilesToOpen(QWidget& parent) {
    QFileDialog dialog(&parent, Text::tr("Open"), lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters(
        {Text::tr("Packs and levels (%1)").arg(readableFilePatterns().join(' ')), Text::tr("All files (*)")});
    return runDialog(dialog);
}

QStringList askFolder(QWidget& parent, const QString& caption) {
    QFileDialog dialog(&parent, caption, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return runDialog(dialog);
}

QStringList askClassFile(QWidget& parent) {
    return askOneFile(parent, Text::tr("Choose the File of Hand-ins"),
                      Text::tr("Zips, sheets and texts (%1)")
                          .arg("*.zip *.csv *.tsv *.xlsx *.ods *.txt *.docx *.odt *.html"));
}

QString askRegisterFile(QWidget& parent) {
    return askOneFile(parent, Text::tr("Choose the List of Names"),
                      Text::tr("Lists of names (%1)").arg("*.csv *.xlsx *.ods *.txt"))
        .value(0);
}

QString askScratchProject(QWidget& parent) {
    return askOneFile(parent, Text::tr("Choose Your Scratch Project"), Text::tr("Scratch projects (*.sb3)"))
        .value(0);
}

QString askPicture(QWidget& parent) {
    return askOneFile(parent, Text::tr("Choose a Picture"),
                      Text::tr("Pictures (%1)").arg("*.png *.jpg *.jpeg"))
        .value(0);
}

QString askPython(QWidget& parent) {
    return QFileDialog::getOpenFileName(&parent, Text::tr("Choose Python, Thonny or Mu"));
}

QString askFileToWrite(QWidget& parent, const QString& caption, const FileType& type,
                       const QString& suggestion) {
    QFileDialog dialog(&parent, caption, QDir(lastFolder()).filePath(suggestion));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilter(QString("%1 (*.%2)").arg(type.title, type.extension));
    dialog.setDefaultSuffix(type.extension);
    // The WriteGuard asks, since it knows more.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    QString path = runDialog(dialog).value(0);
    if (path.isEmpty() || QFileInfo(path).suffix().toLower() == type.extension)
        return path;
    // "Week 1.2" seems to the dialog to have an extension, and "level.txt" must not become a pack.
    return path + '.' + type.extension;
}

} // namespace garden
