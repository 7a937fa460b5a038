#include "editor/base/disk.h"

#include "editor/base/archive.h"
#include "editor/base/note.h"
#include "editor/base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QHash>
#include <QSaveFile>
#include <QThread>

namespace garden {
namespace {

/// Windows ends its reasons with a full stop, and other systems do not.
LaterText causeOfFailure(const QFileDevice& file) {
    const QString cause = file.errorString().trimmed();
    return verbatim(cause.endsWith('.') ? cause.chopped(1) : cause);
}

/// A disk that fills up takes a part without complaint, and gives its reason only at the next try.
bool writeWhole(QSaveFile& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

void refuseSpecialFile(const QString& path) {
    const QFileInfo old(path);
    if (old.isDir())
        throw FileError(Text::later("It could not be written: a folder has that name."));
    if (old.exists() && !old.isFile())
        throw FileError(Text::later("It could not be written: it is not an ordinary file."));
}

/// `old` has the earlier bytes of the files that were replaced. Returns the names of those that stay changed.
QStringList undoWrites(const QList<NamedFile>& written, const QHash<QString, QByteArray>& old) {
    QStringList changed;
    // The new files go first, which makes room on a full disk.
    for (const NamedFile& file : written) {
        if (!old.contains(file.name) && !QFile::remove(file.name))
            changed << QFileInfo(file.name).fileName();
    }
    for (const NamedFile& file : written) {
        try {
            if (old.contains(file.name))
                writeFile(file.name, old[file.name]);
        } catch (const FileError&) {
            changed << QFileInfo(file.name).fileName();
        }
    }
    return changed;
}

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    const auto failure = [&] {
        return FileError(Text::later("It cannot be read: %1.").arg(causeOfFailure(file)));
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
    const LaterText cause =
        Text::later("The file is larger than the limit of %1 MiB.").arg(limit / limits::mebibyte);
    throw FileError(limit == limits::archiveBytes ? cause.then(adviceOnLargeArchive()) : cause);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    // On Windows, a virus scanner or a sync client that is reading the old file holds it for a moment.
    constexpr int attempts = 5;
    refuseSpecialFile(path);
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        // With a buffer, commit() would ignore a failed flush and put an empty file in place of the old one.
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeWhole(file, bytes) &&
            file.commit())
            return;
        if (file.error() != QFile::RenameError || !QFileInfo::exists(path))
            throw FileError(Text::later("It could not be written: %1.").arg(causeOfFailure(file)));
        if (attempt == attempts) {
            throw FileError(
                Text::later("It could not be written: %1. Another program may have it open. Close "
                            "it there, and try again.")
                    .arg(causeOfFailure(file)));
        }
        QThread::msleep(50);
    }
}

void writeAllOrNone(const QList<NamedFile>& files, const QString& folder) {
    QStringList newFolders;
    if (!folder.isEmpty()) {
        for (QFileInfo missing(QDir(folder).absolutePath()); !missing.exists() && !missing.isRoot();
             missing.setFile(missing.path()))
            newFolders << missing.filePath();
        makeFolder(folder);
    }
    QHash<QString, QByteArray> old;
    qsizetype written = 0;
    QString current;
    try {
        for (const NamedFile& file : files) {
            current = file.name;
            refuseSpecialFile(file.name);
            if (QFileInfo::exists(file.name))
                old[file.name] = readFile(file.name);
        }
        for (const NamedFile& file : files) {
            current = file.name;
            writeFile(file.name, file.bytes);
            ++written;
        }
    } catch (const FileError& error) {
        const QStringList changed = undoWrites(files.first(written), old);
        for (const QString& made : std::as_const(newFolders))
            QDir().rmdir(made);
        const LaterText cause = error.note().within(verbatim(QFileInfo(current).fileName())).message;
        if (changed.isEmpty())
            throw FileError(cause);
        throw FileError(Text::later("%1 These files had been written already, and could not be put back: %2.")
                            .arg(cause, verbatim(changed.join(", "))));
    }
}

void removeFile(const QString& path) {
    if (QFile file(path); !file.remove())
        throw FileError(Text::later("\"%1\" cannot be deleted: %2")
                            .arg(verbatim(QDir::toNativeSeparators(path)), verbatim(file.errorString())));
}

void removeWithParts(const QString& path) {
    const QFileInfo whole(path);
    for (const QFileInfo& part : whole.dir().entryInfoList({whole.fileName() + '*'}, QDir::Files))
        removeFile(part.filePath());
}

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QByteArray fingerprintOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result().toHex() : QByteArray();
}

QString fileIdentity(const QString& path) {
    const QFileInfo file(path);
    QString place = file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.absoluteFilePath());
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return place.toCaseFolded();
#else
    return place;
#endif
}

bool liesWithin(const QString& place, const QString& folder) {
    return place == folder || place.startsWith(folder.endsWith('/') ? folder : folder + '/');
}

void makeFolder(const QString& path) {
    // "new/../" would turn out to be an old folder, whose files nobody has looked at.
    const QString beforeLastUp = path.left(std::max<qsizetype>((path + '/').lastIndexOf("/../"), 0));
    if (!beforeLastUp.isEmpty() && !QFileInfo::exists(beforeLastUp))
        throw FileError(Text::later("The folder could not be made, because \"%1\" does not exist.")
                            .arg(verbatim(beforeLastUp)));
    if (!QDir().mkpath(path))
        throw FileError(Text::later(
            "The folder could not be made. A file may be in its way, or its place is read-only."));
}

} // namespace garden
