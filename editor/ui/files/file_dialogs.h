#pragma once

#include <QStringList>

class QWidget;

/// The system's file dialogs. They start in the folder used last, and give nothing when cancelled.
namespace garden {

/// Makes the file's folder the one used last.
void startDialogsBeside(const QString& path);

QStringList askFilesToOpen(QWidget& parent);
QStringList askFolder(QWidget& parent, const QString& caption);
QStringList askClassFile(QWidget& parent);
QString askRegisterFile(QWidget& parent);
QString askScratchProject(QWidget& parent);
QString askPicture(QWidget& parent);
/// It leaves the folder used last as it is.
QString askPython(QWidget& parent);

struct FileType {
    QString title;
    /// With no dot.
    QString extension;
};

/// `suggestion` is a file name or a whole path. The answer has the type's extension.
QString askFileToWrite(QWidget& parent, const QString& caption, const FileType& type,
                       const QString& suggestion);

} // namespace garden
