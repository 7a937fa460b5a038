#pragma once

#include "editor/formats/format.h"

#include <QStringList>

#include <atomic>
#include <memory>

struct zip;

namespace garden {

bool looksLikeZip(const QByteArray& bytes);

/// A zip file in memory, read within the limits. Its functions throw FileError.
class Archive {
public:
    explicit Archive(QByteArray bytes);
    /// An archive found in `outer`. What it unpacks counts towards the limit of `outer`.
    Archive(QByteArray bytes, const Archive& outer);

    /// Of files and folders, in the archive's order.
    const QStringList& names() const { return m_names; }
    bool isNested() const { return m_isNested; }
    QByteArray read(qsizetype index);

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
    QStringList m_names;
    bool m_isNested = false;
    std::shared_ptr<std::atomic<qint64>> m_inflated = std::make_shared<std::atomic<qint64>>(0);
};

/// The same files always give the same bytes. Throws FileError.
QByteArray zipFiles(const QList<NamedFile>& files);

} // namespace garden
