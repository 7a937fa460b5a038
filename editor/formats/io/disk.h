#pragma once

#include <QByteArray>
#include <QString>

/// The only code that reads or writes users' files. Each function throws FileError with the cause.
namespace garden {

/// Refuses a file past the limit for its kind before reading it.
QByteArray readFile(const QString& path);

/// All or nothing: after a failure or a crash, an old file is still whole.
void writeFile(const QString& path, const QByteArray& bytes);

/// Makes the folder and its parents, if they are missing.
void makeFolder(const QString& path);

} // namespace garden
