#include "editor/formats/bundle/bundle.h"

#include "editor/formats/io/archive.h"
#include "editor/messages/text.h"

namespace garden {
namespace {

QList<qsizetype> entriesEndingIn(const Archive& archive, const QString& ending) {
    const QStringList& names = archive.names();
    QList<qsizetype> entries;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString name = names[index].section('/', -1);
        if (name.endsWith(ending, Qt::CaseInsensitive) && !name.startsWith('.') && name != "Start here.txt")
            entries << index;
    }
    std::ranges::sort(entries, {}, [&](qsizetype index) { return names[index]; });
    return entries;
}

} // namespace

ReadResult readBundle(const QByteArray& bytes, const ReadOptions& options) {
    Archive archive(bytes);
    QList<qsizetype> entries = entriesEndingIn(archive, ".snakepack");
    if (entries.isEmpty())
        entries = entriesEndingIn(archive, ".txt");
    if (entries.isEmpty())
        throw FileError(Text::tr("There is no level in this archive."));

    ReadResult all;
    for (const qsizetype entry : entries) {
        const QString name = archive.names()[entry];
        try {
            const QByteArray content = archive.read(entry);
            if (looksLikeZip(content))
                throw FileError(Text::tr("It is another archive. Unpack it first."));
            const ReadResult one = readLevels(content, name, options);
            if (all.pack.levels.empty())
                all.pack = one.pack;
            else
                all.pack.levels.insert(all.pack.levels.end(), one.pack.levels.begin(), one.pack.levels.end());
            for (const Note& note : one.notes)
                all.notes << Note{note.located(name)};
        } catch (const FileError& error) {
            throw FileError(error.note().located(name));
        }
        if (all.pack.levelCount() > limits::levelsInPack)
            throw FileError(Text::tr("There are more than the limit of 5,000 levels."));
    }
    return all;
}

} // namespace garden
