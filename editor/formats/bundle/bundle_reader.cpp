#include "editor/formats/bundle/bundle.h"

#include "editor/formats/io/archive.h"
#include "editor/messages/text.h"

namespace garden {
namespace {

void addLevels(ReadResult& all, const ReadResult& one, const QString& name) {
    if (all.pack.levels.empty())
        all.pack = one.pack;
    else
        all.pack.levels.insert(all.pack.levels.end(), one.pack.levels.begin(), one.pack.levels.end());
    for (const Note& note : one.notes)
        all.notes << Note{note.located(name)};
}

ReadResult readFiles(Archive& archive, const ReadOptions& options) {
    const QList<qsizetype> entries = levelEntries(archive);
    ReadResult all;
    for (const qsizetype entry : entries) {
        const QString name = archive.names()[entry];
        try {
            addLevels(all, readEntry(archive.read(entry), name, archive, options), name);
        } catch (const FileError& error) {
            all.notes << Note{error.note().located(name)};
            ++all.skipped;
        }
        if (all.pack.levelCount() > limits::levelsInPack)
            throw FileError(Text::tr("There are more than the limit of 5,000 levels."));
    }
    if (all.pack.levels.empty()) {
        QStringList lines{Text::tr("There is no level in this archive.")};
        for (const Note& note : all.notes.mid(0, 10))
            lines << note.message;
        throw FileError(lines.join('\n'));
    }
    return all;
}

} // namespace

bool isLitter(const QString& path) {
    const QString name = path.section('/', -1);
    return name.isEmpty() || name.startsWith('.') || name.startsWith("~$") || name == "Thumbs.db" ||
           name == "desktop.ini" || path.contains("__MACOSX/");
}

bool comesBefore(const QString& path, const QString& other) {
    const int order = path.compare(other, Qt::CaseInsensitive);
    return order == 0 ? path < other : order < 0;
}

bool holdsFiles(const Archive& archive) {
    return !archive.names().contains("project.json");
}

QList<qsizetype> levelEntries(const Archive& archive) {
    const QStringList& names = archive.names();
    QList<qsizetype> packs;
    QList<qsizetype> files;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (isLitter(names[index]) || names[index].section('/', -1) == "Start here.txt")
            continue;
        files << index;
        if (names[index].endsWith(".snakepack", Qt::CaseInsensitive))
            packs << index;
    }
    QList<qsizetype> entries = packs.isEmpty() ? files : packs;
    std::ranges::stable_sort(entries, comesBefore, [&](qsizetype index) { return names[index]; });
    return entries;
}

ReadResult readEntry(const QByteArray& bytes, const QString& name, const Archive&,
                     const ReadOptions& options) {
    if (looksLikeZip(bytes))
        throw FileError(Text::tr("It is another archive. Unpack it first."));
    ReadResult result = readLevels(bytes, name, options);
    result.isPackFile = false;
    return result;
}

ReadResult readArchive(const QByteArray& bytes, const QString&, const ReadOptions& options) {
    Archive archive(bytes);
    return readFiles(archive, options);
}

} // namespace garden
