#include "editor/base/archive.h"

#include "editor/base/disk.h"
#include "editor/base/text.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>
#include <QtEndian>

#include <array>
#include <zip.h>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace garden {
namespace {

FileError damagedArchive() {
    return FileError(
        Text::later("The archive is cut off or damaged.").then(Text::later("Ask for a fresh copy.")));
}

LaterText tooManyEntries() {
    return Text::later("The archive has more than the limit of 20,000 entries.");
}

/// The count in a zip64 end record, or 0. libzip would set aside memory for every entry before we could ask.
quint64 statedEntryCount(const QByteArray& bytes) {
    const QByteArray end = bytes.right(70'000);
    const qsizetype locator = end.lastIndexOf("PK\x06\x07");
    if (locator < 0 || locator + 16 > end.size() || bytes.size() < 40)
        return 0;
    const auto record = qFromLittleEndian<quint64>(end.constData() + locator + 8);
    if (record > static_cast<quint64>(bytes.size() - 40) ||
        bytes.mid(static_cast<qsizetype>(record), 4) != "PK\x06\x06")
        return 0;
    return qFromLittleEndian<quint64>(bytes.constData() + record + 32);
}

/// Gives the entries their names. Those that differ stay different.
class EntryNames {
public:
    EntryNames(zip_t* archive, zip_int64_t count) : m_archive(archive) {
        for (zip_int64_t index = 0; index < count; ++index)
            m_areAllUtf8 = m_areAllUtf8 && rawName(index).isValidUtf8();
    }

    QString of(zip_int64_t index) {
        const QByteArray raw = rawName(index);
        // Many programs write UTF-8 without saying so. But a short name in a code page may only seem to be
        // that.
        if (raw.isValidUtf8() && (m_areAllUtf8 || raw == zip_get_name(m_archive, index, ZIP_FL_ENC_STRICT)))
            return QString::fromUtf8(raw).replace('\\', '/');
#ifdef Q_OS_WIN
        // Explorer writes names in the system's OEM code page.
        std::wstring wide(raw.size(), L'\0');
        const int size = static_cast<int>(raw.size());
        wide.resize(MultiByteToWideChar(CP_OEMCP, 0, raw.constData(), size, wide.data(), size));
        return QString::fromStdWString(wide).replace('\\', '/');
#else
        QStringList parts;
        for (const QByteArray& part : raw.split('/'))
            parts << withoutUnreadLetters(part);
        return parts.join('/');
#endif
    }

private:
    QByteArray rawName(zip_int64_t index) const {
        return zip_get_name(m_archive, index, ZIP_FL_ENC_RAW);
    }

    /// "Zo…" for the first name that comes to this, and then "Zo…2".
    [[maybe_unused]] QString withoutUnreadLetters(const QByteArray& part) {
        static const QRegularExpression unread(R"([^ -~]([^_]*[^ -~])?\\?)");
        if (!m_shown.contains(part)) {
            QString shown = QString::fromLatin1(part).replace(unread, unreadLetters);
            if (const int count = ++m_counts[shown]; count > 1)
                shown.insert(shown.indexOf(unreadLetters) + 1, QString::number(count));
            m_shown.insert(part, shown);
        }
        return m_shown[part];
    }

    zip_t* m_archive;
    bool m_areAllUtf8 = true;
    QHash<QByteArray, QString> m_shown;
    QHash<QString, int> m_counts;
};

void addEntry(zip_t* archive, const NamedFile& file) {
    // libzip stores local time, so a fixed local time gives the same bytes in every time zone.
    static const time_t fixedTime = QDateTime(QDate(2020, 1, 1), QTime(12, 0)).toSecsSinceEpoch();
    zip_source_t* source = zip_source_buffer(archive, file.bytes.constData(), file.bytes.size(), 0);
    const zip_int64_t index = zip_file_add(archive, file.name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8);
    if (index < 0) {
        zip_source_free(source);
        throw FileError(
            Text::later("The archive could not be made: %1.").arg(verbatim(zip_strerror(archive))));
    }
    zip_file_set_mtime(archive, index, fixedTime, 0);
    zip_set_file_compression(archive, index, file.name.endsWith(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 6);
}

} // namespace

LaterText adviceOnLargeArchive() {
    return Text::later("If it is a zip of several files, unzip it: its folder will do.");
}

bool looksLikeZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

Archive::Archive(QByteArray bytes, ArchiveNest nest)
    : m_bytes(std::move(bytes)), m_zip(nullptr, zip_discard), m_nest(std::move(nest)) {
    if (m_nest.depth > limits::archiveDepth)
        throw FileError(Text::later("Archives inside archives are read only two deep.")
                            .then(Text::later("Unpack the outer one first.")));
    if (m_bytes.size() > limits::archiveBytes)
        throw FileError(
            Text::later("The file is larger than the limit of 256 MiB.").then(adviceOnLargeArchive()));
    if (statedEntryCount(m_bytes) > limits::archiveEntries)
        throw FileError(tooManyEntries().then(adviceOnLargeArchive()));
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        throw damagedArchive();
    }
    const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
    if (count > limits::archiveEntries)
        throw FileError(tooManyEntries().then(adviceOnLargeArchive()));
    EntryNames names(m_zip.get(), count);
    for (zip_int64_t index = 0; index < count; ++index)
        m_names << names.of(index);
    if (m_nest.depth == 1)
        m_nest.inflatedInside = std::make_shared<std::atomic<qint64>>(0);
}

QByteArray Archive::read(qsizetype index, qint64 most) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), index, 0),
                                                                 zip_fclose);
    if (!file && zip_error_code_zip(zip_get_error(m_zip.get())) == ZIP_ER_NOPASSWD)
        throw FileError(
            Text::later("It is locked with a password.").then(Text::later("Unpack the archive first.")));
    if (!file)
        throw FileError(Text::later("It cannot be unpacked: %1.").arg(verbatim(zip_strerror(m_zip.get()))));
    // An entry can hold more than it declares, so the limits count what really comes out.
    QByteArray bytes;
    std::array<char, 4096> chunk{};
    while (const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size())) {
        if (count < 0)
            throw damagedArchive();
        if (bytes.size() + count > limits::inflatedEntryBytes)
            throw FileError(Text::later("It unpacks to more than the limit of 64 MiB."));
        if (m_nest.inflatedInside && (*m_nest.inflatedInside += count) > limits::inflatedInnerArchiveBytes)
            throw FileError(Text::later("An archive inside another unpacks to more than the limit of 64 MiB.")
                                .then(Text::later("Unpack the outer one first.")));
        if ((*m_nest.inflated += count) > limits::inflatedArchiveBytes)
            throw FileError(Text::later("The archive unpacks to more than the limit of 256 MiB.")
                                .then(adviceOnLargeArchive()));
        bytes.append(chunk.data(), count);
        if (bytes.size() >= most)
            break;
    }
    return bytes;
}

qint64 Archive::sizeOf(qsizetype index) const {
    zip_stat_t stat;
    return zip_stat_index(m_zip.get(), index, 0, &stat) < 0 ? 0 : static_cast<qint64>(stat.size);
}

QList<NamedFile> filesInZip(const QByteArray& bytes) {
    Archive archive(bytes);
    QList<NamedFile> files;
    for (const QString& name : archive.names())
        files << NamedFile{name, archive.read(files.size())};
    return files;
}

QByteArray zipFiles(QList<NamedFile> files, const Progress& progress) {
    if (files.size() > limits::archiveEntries)
        throw FileError(tooManyEntries());
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    const auto failure = [] {
        return FileError(Text::later("The archive could not be made: out of memory."));
    };
    if (!archive)
        throw failure();
    // The archive now owns the buffer, and we need it after the archive has closed.
    zip_source_keep(buffer.get());
    for (const NamedFile& file : std::as_const(files))
        addEntry(archive.get(), file);
    Progress watcher = progress;
    zip_register_cancel_callback_with_state(
        archive.get(),
        [](zip_t*, void* state) { return static_cast<Progress*>(state)->isCancelled() ? 1 : 0; }, nullptr,
        &watcher);
    if (zip_close(archive.get()) < 0) {
        progress.stopIfCancelled();
        throw failure();
    }
    std::ignore = archive.release();
    // Or the largest archive would be in memory three times over.
    files.clear();

    zip_stat_t stat;
    if (zip_source_stat(buffer.get(), &stat) < 0 || zip_source_open(buffer.get()) < 0)
        throw failure();
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    const zip_int64_t count = zip_source_read(buffer.get(), bytes.data(), stat.size);
    zip_source_close(buffer.get());
    if (count != bytes.size())
        throw failure();
    if (bytes.size() > limits::archiveBytes)
        throw FileError(
            Text::later("The archive would be larger than the limit of 256 MiB. Split the pack."));
    return bytes;
}

} // namespace garden
