#include "editor/exporting/export_job.h"

#include "editor/base/file_names.h"
#include "editor/base/job.h"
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
    const auto add = [&](const QString& stem, const LevelChoice& levels, const Output& output) {
        const QString path =
            job.intoFolder ? QDir(job.path).filePath(stem + '.' + job.extension()) : job.path;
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
        add(packFileStem(pack), job.levels, makeExport(pack, job, job.levels));
    } else if (!job.intoFolder) {
        const LevelChoice first(job.levels.first());
        add({}, first, makeExport(pack, job, first));
    } else {
        std::vector<Output> outputs(pack.levels.size());
        forEachWithProgress(pack.levelCount(), job.options.progress, [&](int index) {
            if (job.levels.includes(index))
                outputs[index] = makeExport(pack, job, LevelChoice(index));
        });
        for (int index = 0; index < pack.levelCount(); ++index) {
            if (job.levels.includes(index))
                add(levelFileStem(pack, index), LevelChoice(index), outputs[index]);
        }
    }
    if (format.holdsOnlyTiles) {
        const LevelChoice written = job.intoFolder ? job.levels : LevelChoice(job.levels.first());
        if (const std::optional<Note> note = noteOnApplesLeftOut(pack, written))
            delivery.notes << *note;
    }
    return delivery;
}

} // namespace garden
