#include "editor/importing/pile_walk.h"

#include "editor/base/disk.h"
#include "editor/base/file_names.h"
#include "editor/base/text.h"
#include "editor/importing/companions.h"
#include "editor/importing/readers.h"
#include "editor/importing/text/decoding.h"

#include <QDir>

namespace garden {
namespace {

/// The paths below `folder`, each after `prefix`. A folder that cannot be opened counts as a file, and so
/// gets its message. A link back to a folder on the `way` here is not followed.
QStringList filesBelow(const QDir& folder, const QString& prefix, QStringList way, const Progress& progress) {
    progress.stopIfCancelled();
    way << fileIdentity(folder.path());
    QStringList names;
    const auto kinds = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo& item : folder.entryInfoList(kinds, QDir::Unsorted)) {
        const QString name = prefix + item.fileName();
        // A name with a dot is judged as it would be in a zip.
        if (isLitter(name) || (item.isHidden() && !item.fileName().startsWith('.')))
            continue;
        if (!item.isDir() || !item.isReadable())
            names << name;
        else if (!way.contains(fileIdentity(item.filePath())))
            names << filesBelow(QDir(item.filePath()), name + '/', way, progress);
    }
    return names;
}

QByteArray readFileInFolder(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir())
        throw FileError(
            Text::later("This folder cannot be opened.").then(Text::later("Check that you may read it.")));
    // Reading a pipe or a device might never end.
    if (file.exists() && !file.isFile())
        throw FileError(Text::later("It cannot be read: it is not an ordinary file."));
    return readFile(path);
}

/// A photo or a video shows what it is at its start. The rest stays packed, and counts towards no limit.
QByteArray unpackIfReadable(Archive& archive, qsizetype index, Input& input) {
    const qint64 size = archive.sizeOf(index);
    if (size > sampleBytes) {
        const QByteArray start = archive.read(index, sampleBytes);
        input.sample = sampleOf(start, size);
        if (!looksLikeZip(start))
            decodeText(start);
    }
    return archive.read(index);
}

} // namespace

void PileWalk::walk(const QStringList& paths) {
    m_filesAhead += static_cast<int>(paths.size());
    for (const QString& path : paths) {
        --m_filesAhead;
        const Input input{
            .path = path, .name = QFileInfo(QDir(path).absolutePath()).fileName(), .isNamed = true};
        const QString namePrefix = paths.size() > 1 ? input.name + '/' : QString();
        if (QFileInfo(path).isDir())
            walkFolder(input, namePrefix);
        else
            walkFile({input}, namePrefix, [&](Input&) { return readFile(path); });
    }
}

void PileWalk::walk(const NamedFile& file) {
    walkFile({{.path = file.name, .name = file.name, .isNamed = true}}, {},
             [&](Input&) { return file.bytes; });
}

void PileWalk::walkFolder(const Input& folder, const QString& namePrefix) {
    const QDir top(folder.path);
    const QStringList names = filesBelow(top, {}, {}, m_options.reading.progress);
    const QString prefix = folder.path.endsWith('/') ? folder.path : folder.path + '/';
    QList<qsizetype> chosen = chooseFiles(names);
    if (m_options.leavesOut) {
        m_filesAhead -= static_cast<int>(
            chosen.removeIf([&](qsizetype index) { return m_options.leavesOut(prefix + names[index]); }));
    }
    if (chosen.isEmpty()) {
        walkFile({folder}, {}, [&](Input&) {
            if (top.isReadable())
                throw FileError(Text::later("The folder has no files in it."));
            return readFileInFolder(folder.path);
        });
    }
    for (const qsizetype index : chosen) {
        --m_filesAhead;
        const Input input{.path = prefix + names[index], .name = namePrefix + names[index]};
        walkFile({input}, input.name + '/', [&](Input&) { return readFileInFolder(input.path); });
    }
}

void PileWalk::walkFile(PileFile file, const QString& namePrefix,
                        const std::function<QByteArray(Input&)>& load) {
    m_options.reading.progress.stopIfCancelled();
    try {
        file.bytes = load(file.input);
        file.input.sample = sampleOf(file.bytes, file.bytes.size());
        if (file.input.entry.isEmpty())
            file.input.fingerprint = fingerprintOf(file.bytes);
        if (looksLikeZip(file.bytes)) {
            Archive archive(file.bytes, file.nest);
            if (!isDocument(archive)) {
                walkArchive(file.input, namePrefix, archive);
                return;
            }
        }
    } catch (const FileError& error) {
        file.input.error = error.note();
        file.bytes.clear();
    }
    m_visit(std::move(file));
}

void PileWalk::walkArchive(const Input& input, const QString& namePrefix, Archive& archive) {
    const QList<qsizetype> chosen = chooseFiles(archive.names());
    if (chosen.isEmpty())
        throw FileError(Text::later("There is no level in this archive."));
    const QString entryPrefix = input.entry.isEmpty() ? QString() : input.entry + '/';
    for (const qsizetype index : chosen) {
        --m_filesAhead;
        const QString& name = archive.names()[index];
        const Input inner{.path = input.path,
                          .entry = entryPrefix + name,
                          .name = namePrefix + name,
                          .fingerprint = input.fingerprint};
        walkFile({.input = inner, .nest = archive.nestOfEntries()}, inner.name + '/',
                 [&](Input& entry) { return unpackIfReadable(archive, index, entry); });
    }
}

QList<qsizetype> PileWalk::chooseFiles(const QStringList& names) {
    const QSet<QString> companions = companionsAmong(names);
    QList<qsizetype> chosen = indicesInOrder(names);
    chosen.removeIf(
        [&](qsizetype index) { return isLitter(names[index]) || companions.contains(names[index]); });
    m_filesAhead += static_cast<int>(chosen.size());
    return chosen;
}

} // namespace garden
