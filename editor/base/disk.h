#pragma once

#include <QByteArray>
#include <QList>
#include <QString>
#include <QtGlobal>

/// The only code that reads or writes users' files. A failure throws FileError with the cause.

namespace garden::limits {

inline constexpr qint64 mebibyte = 1024 * 1024;
inline constexpr qint64 textBytes = 64 * mebibyte;
inline constexpr qint64 archiveBytes = 256 * mebibyte;
inline constexpr qint64 inflatedEntryBytes = 64 * mebibyte;
inline constexpr qint64 inflatedArchiveBytes = 256 * mebibyte;
/// So that one pupil's archive cannot use up what the class's may unpack.
inline constexpr qint64 inflatedInnerArchiveBytes = 64 * mebibyte;
inline constexpr qint64 archiveEntries = 20'000;
/// The pictures of so many cells about fill an archive.
inline constexpr qint64 cellsInBundle = 3'000'000;
/// Below the outermost: a pupil's zip, and the project in it.
inline constexpr int archiveDepth = 2;

} // namespace garden::limits

namespace garden {

struct NamedFile {
    QString name;
    QByteArray bytes;
};

/// Refuses a file past the limit for its kind before reading it.
QByteArray readFile(const QString& path);

/// All or nothing: after a failure or a crash, an old file is still whole. Users' files go
/// through WriteGuard, which decides whether they may be replaced.
void writeFile(const QString& path, const QByteArray& bytes);
/// Makes `folder`, unless that is empty, and writes the files, whose names are paths. After a failure it puts
/// back what was there. The error names the file that failed, and any that could not be put back.
void writeAllOrNone(const QList<NamedFile>& files, const QString& folder);

void removeFile(const QString& path);
/// For the editor's own files: also any part that a kill during a write has left beside it.
void removeWithParts(const QString& path);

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
