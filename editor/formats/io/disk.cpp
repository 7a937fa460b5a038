#include "editor/formats/io/disk.h"

#include "editor/formats/io/archive.h"
#include "editor/formats/io/size_limits.h"
#include "editor/formats/note.h"
#include "editor/messages/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

namespace garden {
namespace {

/// Windows ends its reasons with a full stop, and other systems do not.
QString causeOfFailure(const QFileDevice& file) {
    const QString cause = file.errorString().trimmed();
    return cause.endsWith('.') ? cause.chopped(1) : cause;
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    const auto failure = [&] {
        return FileError(Text::tr("It cannot be read: %1.").arg(causeOfFailure(file)));
    };
    if (!file.open(QIODevice::ReadOnly))
        throw failure();
    const qint64 limit = looksLikeZip(file.peek(4)) ? limits::archiveBytes : limits::textBytes;
    QByteArray bytes;
    // A pipe has no size, so the limit also holds while reading.
    while (std::max<qint64>(file.size(), bytes.size()) <= limit) {
        const QByteArray part = file.read(std::max(file.size() - bytes.size(), limits::mebibyte / 16));
        if (file.error() != QFile::NoError)
            throw failure();
        if (part.isEmpty())
            return bytes;
        bytes += part;
    }
    throw FileError(Text::tr("The file is larger than the limit of %1 MiB.").arg(limit / limits::mebibyte));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    // On Windows, a virus scanner or a sync client that is reading the old file holds it for a moment.
    constexpr int attempts = 5;
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        // commit() ignores a failed flush and would put an empty file in place of the old one.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
            file.commit())
            return;
        if (QFileInfo(path).isDir())
            throw FileError(Text::tr("It could not be written: a folder has that name."));
        if (file.error() != QFile::RenameError || !QFileInfo::exists(path))
            throw FileError(Text::tr("It could not be written: %1.").arg(causeOfFailure(file)));
        if (attempt == attempts) {
            throw FileError(Text::tr("It could not be written: %1. Another program may have it open. Close "
                                     "it there, and try again.")
                                .arg(causeOfFailure(file)));
        }
        QThread::msleep(50);
    }
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path))
        throw FileError(
            Text::tr("The folder could not be made. A file may be in its way, or its place is read-only."));
}

} // namespace garden
