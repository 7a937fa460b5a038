#include "editor/base/archive.h"

#include "editor/base/disk.h"
#include "editor/base/text.h"

#include <QDateTime>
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

FileError tooManyEntries() {
    return FileError(Text::later("The archive has more than the limit of 20,000 entries."));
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

QString entryName(zip_t* archive, zip_int64_t index) {
    // This leaves UTF-8 as it is, and takes anything else for code page 437.
    const QByteArray name = zip_get_name(archive, index, ZIP_FL_ENC_GUESS);
#ifdef Q_OS_WIN
    // Explorer writes names in the system's OEM code page.
    if (const QByteArray raw = zip_get_name(archive, index, ZIP_FL_ENC_RAW); raw != name) {
        std::wstring wide(raw.size(), L'\0');
        const int size = static_cast<int>(raw.size());
        wide.resize(MultiByteToWideChar(CP_OEMCP, 0, raw.constData(), size, wide.data(), size));
        return QString::fromStdWString(wide);
    }
#endif
    return QString::fromUtf8(name);
}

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

bool looksLikeZip(const QByteArray& bytes) {
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

Archive::Archive(QByteArray bytes, ArchiveNest nest)
    : m_bytes(std::move(bytes)), m_zip(nullptr, zip_discard), m_nest(std::move(nest)) {
    if (m_nest.depth > limits::archiveDepth)
        throw FileError(Text::later("Archives inside archives are read only two deep.")
                            .then(Text::later("Unpack the outer one first.")));
    if (m_bytes.size() > limits::archiveBytes)
        throw FileError(Text::later("The file is larger than the limit of 256 MiB."));
    if (statedEntryCount(m_bytes) > limits::archiveEntries)
        throw tooManyEntries();
    zip_source_t* source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_zip) {
        zip_source_free(source);
        throw damagedArchive();
    }
    const zip_int64_t count = zip_get_num_entries(m_zip.get(), 0);
    if (count > limits::archiveEntries)
        throw tooManyEntries();
    for (zip_int64_t index = 0; index < count; ++index)
        m_names << entryName(m_zip.get(), index).replace('\\', '/');
}

QByteArray Archive::read(qsizetype index) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_zip.get(), index, 0),
                                                                 zip_fclose);
    if (!file && zip_error_code_zip(zip_get_error(m_zip.get())) == ZIP_ER_NOPASSWD)
        throw FileError(
            Text::later("It is locked with a password.").then(Text::later("Unpack the archive first.")));
    if (!file)
        throw FileError(Text::later("It cannot be unpacked: %1.").arg(verbatim(zip_strerror(m_zip.get()))));
    // An entry can hold more than it declares, so the limits count what really comes out.
    QByteArray bytes;
    std::array<char, 16384> chunk{};
    while (const zip_int64_t count = zip_fread(file.get(), chunk.data(), chunk.size())) {
        if (count < 0)
            throw damagedArchive();
        if (bytes.size() + count > limits::inflatedEntryBytes)
            throw FileError(Text::later("It unpacks to more than the limit of 64 MiB."));
        if ((*m_nest.inflated += count) > limits::inflatedArchiveBytes)
            throw FileError(Text::later("The archive unpacks to more than the limit of 256 MiB."));
        bytes.append(chunk.data(), count);
    }
    return bytes;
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
        throw tooManyEntries();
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
