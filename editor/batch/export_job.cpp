#include "editor/batch/export_job.h"

#include "editor/formats/games/game_writers.h"
#include "editor/formats/io/disk.h"
#include "editor/formats/io/file_names.h"
#include "editor/messages/level_messages.h"

#include <QDir>
#include <QSet>

namespace garden {

Pack chosenLevels(const Pack& pack, std::optional<int> levelIndex) {
    return levelIndex ? Pack{pack.title, pack.author, {pack.levels[*levelIndex]}} : pack;
}

Output makeExport(const Pack& pack, const ExportJob& job, std::optional<int> levelIndex) {
    const bool isGame = job.format->kind == Format::Kind::Game;
    // The writer would know a chosen level only as level 1.
    if (isGame)
        refuseBrokenLevels(pack, levelIndex);
    const Pack chosen = chosenLevels(pack, levelIndex);
    Output output = job.format->write(chosen, job.options);
    for (int index = 0; isGame && index < chosen.levelCount(); ++index) {
        if (const QString warning = endlessLevelWarning(chosen, index); !warning.isEmpty())
            output.notes << Note{warning};
    }
    return output;
}

QList<Note> runExport(const Pack& pack, const ExportJob& job) {
    const Format& format = *job.format;
    QList<NamedFile> files;
    QList<Note> notes;
    QSet<QString> companionNames;
    const auto make = [&](const QString& stem, std::optional<int> levelIndex) {
        const QString path =
            job.intoFolder ? QDir(job.path).filePath(stem + '.' + format.extension) : job.path;
        const Output output = makeExport(pack, job, levelIndex);
        for (const NamedFile& companion : output.companions) {
            if (!companionNames.contains(companion.name))
                files << NamedFile{QFileInfo(path).dir().filePath(companion.name), companion.bytes};
            companionNames << companion.name;
        }
        files << NamedFile{path, output.bytes};
        notes << output.notes;
    };

    if (format.holds == Format::Holds::WholePack) {
        make(packFileStem(pack), job.levelIndex);
    } else if (job.levelIndex || !job.intoFolder) {
        const int index = job.levelIndex.value_or(0);
        make(levelFileStem(pack, index), index);
    } else {
        for (int index = 0; index < pack.levelCount(); ++index) {
            job.options.onProgress(index, pack.levelCount());
            make(levelFileStem(pack, index), index);
        }
    }

    // The last chance to cancel.
    job.options.onProgress(1, 1);
    if (job.intoFolder)
        makeFolder(job.path);
    for (const NamedFile& file : files) {
        try {
            writeFile(file.name, file.bytes);
        } catch (const FileError& error) {
            if (file.name == job.path)
                throw;
            throw FileError(error.note().located(QFileInfo(file.name).fileName()));
        }
    }
    return notes;
}

} // namespace garden
