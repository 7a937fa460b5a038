#include "editor/files/export_job.h"

#include "editor/io/file_names.h"
#include "editor/messages/level_messages.h"

#include <QDir>

#include <algorithm>

namespace garden {
namespace {

/// One file's worth of the job: the pack, or the level at `levelIndex`.
Output makeExport(const Pack& pack, const ExportJob& job, std::optional<int> levelIndex) {
    const bool isGame = job.format->refusesBrokenLevels;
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

Edition editionOf(const ExportJob& job) {
    const WriteOptions& options = job.options;
    // A game's seed only moves its apples.
    return {.sheets = job.format->takesSheets ? options.handouts.parts : QList<HandoutPart>(),
            .kit = options.kit,
            .questionSet = options.kit.code ? options.seed : std::nullopt};
}

} // namespace

Pack chosenLevels(const Pack& pack, std::optional<int> levelIndex) {
    return levelIndex ? Pack{pack.title, pack.author, {pack.levels[*levelIndex]}} : pack;
}

Delivery prepareExport(const Pack& pack, const ExportJob& job) {
    const Format& format = *job.format;
    Delivery delivery{.folder = job.intoFolder ? job.path : QString(),
                      .format = &format,
                      .edition = editionOf(job),
                      .isWholePack = !job.levelIndex || pack.levelCount() == 1};
    const auto make = [&](const QString& stem, std::optional<int> levelIndex) {
        const QString path =
            job.intoFolder ? QDir(job.path).filePath(stem + '.' + format.extension) : job.path;
        const Output output = makeExport(pack, job, levelIndex);
        for (const NamedFile& companion : output.companions) {
            const QString beside = QFileInfo(path).dir().filePath(companion.name);
            if (std::ranges::count(delivery.companions, beside, &NamedFile::name) == 0)
                delivery.companions << NamedFile{beside, companion.bytes};
        }
        delivery.files << NamedFile{path, output.bytes};
        delivery.notes << output.notes;
    };

    if (format.holds == Format::Holds::WholePack) {
        make(packFileStem(pack), job.levelIndex);
    } else if (job.levelIndex || !job.intoFolder) {
        const int index = job.levelIndex.value_or(0);
        make(levelFileStem(pack, index), index);
    } else {
        for (int index = 0; index < pack.levelCount(); ++index) {
            job.options.progress.step(index, pack.levelCount());
            make(levelFileStem(pack, index), index);
        }
    }

    return delivery;
}

} // namespace garden
