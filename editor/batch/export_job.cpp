#include "editor/batch/export_job.h"

#include "editor/formats/io/disk.h"
#include "editor/formats/io/file_names.h"

#include <QDir>

namespace garden {

Pack chosenLevels(const Pack& pack, std::optional<int> levelIndex) {
    return levelIndex ? Pack{pack.title, pack.author, {pack.levels[*levelIndex]}} : pack;
}

QList<Note> runExport(const Pack& pack, const ExportJob& job) {
    const Format& format = *job.format;
    QList<NamedFile> files;
    QList<Note> notes;
    const auto make = [&](const QString& stem, std::optional<int> levelIndex) {
        const QString path =
            job.intoFolder ? QDir(job.path).filePath(stem + '.' + format.extension) : job.path;
        const Output output = format.write(chosenLevels(pack, levelIndex), job.options);
        for (const NamedFile& companion : output.companions)
            files << NamedFile{QFileInfo(path).dir().filePath(companion.name), companion.bytes};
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
