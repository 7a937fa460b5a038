#pragma once

#include "editor/base/named_file.h"

#include <QList>

/// The only code that reads or writes users' files. A failure throws FileError with the cause.
namespace garden {

/// Refuses a file past the limit for its kind before reading it.
QByteArray readFile(const QString& path);

/// All or nothing: after a failure or a crash, an old file is still whole. Users' files go
/// through WriteGuard, which decides whether they may be replaced.
void writeFile(const QString& path, const QByteArray& bytes);
/// Makes `folder`, unless that is empty, and writes the files, whose names are paths. After a failure it puts
/// back what was there. The error names the file that failed, and any that could not be put back.
void writeAllOrNone(const QList<NamedFile>& files, const QString& folder);

/// A digest that differs for different bytes.
QByteArray fingerprintOf(const QByteArray& bytes);
/// Empty if there is no ordinary file there that can be read.
QByteArray fingerprintOfFile(const QString& path);
/// The same for every path that leads to one file or folder.
QString fileIdentity(const QString& path);
/// Whether `place` is `folder` or lies anywhere below it. Both come from fileIdentity().
bool liesWithin(const QString& place, const QString& folder);

/// Makes the folder and its parents, if they are missing.
void makeFolder(const QString& path);

} // namespace garden
