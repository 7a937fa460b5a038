#pragma once

#include "editor/base/disk.h"
#include "editor/base/note.h"
#include "editor/base/progress.h"

#include <QStringList>

#include <atomic>
#include <limits>
#include <memory>

struct zip;

namespace garden {

bool looksLikeZip(const QByteArray& bytes);

/// Where a file lies among archives inside archives, which share their limits.
struct ArchiveNest {
    /// How many archives it lies in.
    int depth = 0;
    /// What has been unpacked from the outermost, and from the one in that which holds this file.
    std::shared_ptr<std::atomic<qint64>> inflated = std::make_shared<std::atomic<qint64>>(0);
    std::shared_ptr<std::atomic<qint64>> inflatedInside;
};

/// Stands in a name for letters that are not Unicode, and could only be guessed.
inline constexpr QChar unreadLetters = u'…';

/// What to do about an archive that is past a limit.
LaterText adviceOnLargeArchive();

/// A zip file in memory, read within the limits. Its functions throw FileError.
class Archive {
public:
    explicit Archive(QByteArray bytes, ArchiveNest nest = {});

    /// Of files and folders, in the archive's order.
    const QStringList& names() const { return m_names; }
    /// It may stop early once it has the `most`.
    QByteArray read(qsizetype index, qint64 most = std::numeric_limits<qint64>::max());
    /// As the entry declares it.
    qint64 sizeOf(qsizetype index) const;
    ArchiveNest nestOfEntries() const { return {m_nest.depth + 1, m_nest.inflated, m_nest.inflatedInside}; }

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    QStringList m_names;
    ArchiveNest m_nest;
};

/// Every entry, unpacked. Throws FileError.
QList<NamedFile> filesInZip(const QByteArray& bytes);
/// The same files always give the same bytes. Throws FileError.
QByteArray zipFiles(QList<NamedFile> files, const Progress& progress = {});

} // namespace garden
