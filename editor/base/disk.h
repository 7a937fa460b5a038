#pragma once

#include <QByteArray>
#include <QString>

/// The only code that reads or writes users' files. A failure throws FileError with the cause.
namespace garden {

/// Refuses a file past the limit for its kind before reading it.
QByteArray readFile(const QString& path);

/// All or nothing: after a failure or a crash, an old file is still whole. Users' files go
/// through WriteGuard, which decides whether they may be replaced.
void writeFile(const QString& path, const QByteArray& bytes);

/// A digest that differs for different bytes.
QByteArray fingerprintOf(const QByteArray& bytes);
/// Empty if there is no ordinary file there that can be read.
QByteArray fingerprintOfFile(const QString& path);
/// The same for every path that leads to one file or folder.
QString fileIdentity(const QString& path);

/// Makes the folder and its parents, if they are missing.
void makeFolder(const QString& path);

} // namespace garden
