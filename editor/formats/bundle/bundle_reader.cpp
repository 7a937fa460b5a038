#include "editor/formats/bundle/bundle_reader.h"

#include "editor/formats/io/archive.h"
#include "editor/formats/office/office_reader.h"
#include "editor/formats/scratch/scratch_reader.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <QRegularExpression>

namespace garden {
namespace {

bool isPackName(const QString& path) {
    return path.endsWith(".snakepack", Qt::CaseInsensitive);
}

bool isBundleGuide(const QString& path) {
    return path.section('/', -1) == "Start here.txt";
}

/// The index of a Scratch project's project.json, which may sit one folder deep; -1 if there is not just one.
qsizetype scratchProjectEntry(const Archive& archive) {
    const QStringList& names = archive.names();
    if (names.contains("project.json"))
        return names.indexOf("project.json");
    QStringList files = names;
    files.removeIf(isLitter);
    const QStringList projects = files.filter(QRegularExpression(R"(^[^/]*/project\.json$)"));
    // Beside other people's files, the folder is one hand-in among many.
    const bool isAlone = projects.size() == 1 && std::ranges::all_of(files, [&](const QString& path) {
                             return path.section('/', 0, 0) == projects[0].section('/', 0, 0);
                         });
    return isAlone ? names.indexOf(projects[0]) : -1;
}

void addLevels(ReadResult& all, const ReadResult& one, const QString& name) {
    if (all.pack.levels.empty())
        all.pack = one.pack;
    else
        all.pack.levels.insert(all.pack.levels.end(), one.pack.levels.begin(), one.pack.levels.end());
    for (const Note& note : one.notes)
        all.notes << Note{.message = note.located(name), .isLoss = note.isLoss};
    all.skipped += one.skipped;
}

ReadResult readFiles(Archive& archive, const ReadOptions& options) {
    QList<qsizetype> entries = levelEntries(archive);
    ReadResult all;
    const auto isOther = [&](qsizetype entry) { return !isPackName(archive.names()[entry]); };
    if (!std::ranges::all_of(entries, isOther) && entries.removeIf(isOther) > 0)
        all.notes << Note{Text::tr("The archive holds a pack, so its other files were left out.")}.asLoss();
    for (const qsizetype entry : entries) {
        const QString name = archive.names()[entry];
        try {
            addLevels(all, readEntry(archive.read(entry), name, archive, options), name);
        } catch (const FileError& error) {
            all.notes << Note{error.note().located(name)}.asLoss();
            ++all.skipped;
        }
        if (all.pack.levelCount() > limits::levelsInPack)
            throw FileError(describeLevelLimit());
    }
    if (all.pack.levels.empty()) {
        QStringList lines{Text::tr("There is no level in this archive.")};
        for (const Note& note : all.notes.mid(0, 10))
            lines << note.message;
        throw FileError(lines.join('\n'));
    }
    return all;
}

ReadResult readOpenArchive(Archive& archive, const QString& name, const ReadOptions& options) {
    if (isOfficeFile(archive))
        return readOfficeFile(archive, name, options);
    if (const qsizetype project = scratchProjectEntry(archive); project >= 0)
        return readScratchProject(archive.read(project), name + ".sb3", options);
    return readFiles(archive, options);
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
    return !isOfficeFile(archive) && scratchProjectEntry(archive) < 0;
}

QList<qsizetype> levelEntries(const Archive& archive) {
    const QStringList& names = archive.names();
    const bool isBundle = std::ranges::any_of(names, isBundleGuide) && std::ranges::any_of(names, isPackName);
    QList<qsizetype> entries;
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (!isLitter(names[index]) && (isBundle ? isPackName(names[index]) : !isBundleGuide(names[index])))
            entries << index;
    }
    std::ranges::stable_sort(entries, comesBefore, [&](qsizetype index) { return names[index]; });
    return entries;
}

ReadResult readEntry(const QByteArray& bytes, const QString& name, const Archive& outer,
                     const ReadOptions& options) {
    if (!looksLikeZip(bytes)) {
        ReadResult result = readLevels(bytes, name, options);
        result.isPackFile = false;
        return result;
    }
    if (outer.isNested())
        throw FileError(
            Text::tr("Archives inside archives are read only one deep. Unpack the outer one first."));
    Archive archive(bytes, outer);
    return readOpenArchive(archive, nameOfFile(name), options);
}

ReadResult readArchive(const QByteArray& bytes, const QString& fileName, const ReadOptions& options) {
    Archive archive(bytes);
    return readOpenArchive(archive, nameOfFile(fileName), options);
}

} // namespace garden
