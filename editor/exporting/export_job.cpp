#include "editor/exporting/export_job.h"

#include "editor/base/file_names.h"
#include "editor/base/words/level_messages.h"
#include "editor/paper/booklet.h"

#include <QDir>

#include <algorithm>

namespace garden {
namespace {

/// One file's worth of the job.
Output makeExport(const Pack& pack, const ExportJob& job, const LevelChoice& levels) {
    if (job.isPagesOnly)
        return writePdf(job.format->pages(levels.from(pack), job.options), job.options.progress);
    const bool isGame = job.format->refusesBrokenLevels;
    // The writer would know a chosen level only as level 1.
    if (isGame)
        refuseBrokenLevels(pack, levels);
    const Pack chosen = levels.from(pack);
    Output output = job.format->write(chosen, job.options);
    for (int index = 0; isGame && index < chosen.levelCount(); ++index) {
        if (const std::optional<Note> warning = endlessLevelNote(chosen, index))
            output.notes << *warning;
    }
    return output;
}

} // namespace

Delivery prepareExport(const Pack& pack, const ExportJob& job) {
    const Format& format = *job.format;
    Delivery delivery{.folder = job.intoFolder ? job.path : QString(), .format = &format};
    const auto make = [&](const QString& stem, const LevelChoice& levels) {
        const QString path =
            job.intoFolder ? QDir(job.path).filePath(stem + '.' + job.extension()) : job.path;
        const Output output = makeExport(pack, job, levels);
        for (const NamedFile& companion : output.companions) {
            const QString beside = QFileInfo(path).dir().filePath(companion.name);
            if (std::ranges::count(delivery.companions, beside, &NamedFile::name) == 0)
                delivery.companions << NamedFile{beside, companion.bytes};
        }
        delivery.files << NamedFile{path, output.bytes};
        delivery.levels[path] = levels.from(pack).levels;
        delivery.notes << output.notes;
    };

    if (format.holds == Format::Holds::WholePack) {
        make(packFileStem(pack), job.levels);
    } else if (!job.intoFolder) {
        make({}, LevelChoice(job.levels.first()));
    } else {
        for (int index = 0; index < pack.levelCount(); ++index) {
            job.options.progress.step(index, pack.levelCount());
            if (job.levels.includes(index))
                make(levelFileStem(pack, index), LevelChoice(index));
        }
    }

    return delivery;
}

} // namespace garden
