#pragma once

#include "editor/formats/reading.h"

namespace garden {

class Archive;

/// Whether a path names a folder, or what systems and office programs leave beside people's files.
bool isLitter(const QString& path);
/// The order in which files are read.
bool comesBefore(const QString& path, const QString& other);

/// Whether the archive is a set of files, and not one document such as a Scratch project.
bool holdsFiles(const Archive& archive);

/// The entries to read from a set of files, in order of name: a class bundle's pack, or else all files.
QList<qsizetype> levelEntries(const Archive& archive);

/// Reads a file that was unpacked from `outer`. Throws as readLevels() does.
ReadResult readEntry(const QByteArray& bytes, const QString& name, const Archive& outer,
                     const ReadOptions& options);

/// Any archive. A bad entry gets a note and never stops the rest. Throws FileError if nothing can be read.
ReadResult readArchive(const QByteArray& bytes, const QString& fileName, const ReadOptions& options);

} // namespace garden
