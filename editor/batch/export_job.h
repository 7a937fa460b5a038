#pragma once

#include "editor/formats/format.h"

namespace garden {

/// An export to the disk, as the editor and the command line both do it.
struct ExportJob {
    const Format* format = nullptr;
    QString path;
    /// The path is a folder, which gets NN-name.EXT for each level, or one file for the pack.
    bool intoFolder = false;
    /// From 0. None is every level.
    std::optional<int> levelIndex;
    WriteOptions options;
};

/// The job's pack: all of `pack`, or its one chosen level.
Pack chosenLevels(const Pack& pack, std::optional<int> levelIndex);

/// One file's worth of the job, in memory: the pack, or the level at `levelIndex`. Throws FileError.
Output makeExport(const Pack& pack, const ExportJob& job, std::optional<int> levelIndex);

/// Makes every file before it writes the first, so a cancelled job leaves nothing behind.
/// Returns the format's notes. Throws FileError.
QList<Note> runExport(const Pack& pack, const ExportJob& job);

} // namespace garden
