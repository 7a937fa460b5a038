#pragma once

#include "editor/exporting/write_guard.h"

namespace garden {

/// An export to the disk, as the editor and the command line both do it.
struct ExportJob {
    const Format* format = nullptr;
    QString path;
    /// The path is a folder, which gets NN-name.EXT for each level, or one file for the pack.
    bool intoFolder = false;
    LevelChoice levels;
    WriteOptions options;
    /// Only what File > Print would put on paper, as one PDF.
    bool isPagesOnly = false;

    QString extension() const { return isPagesOnly ? "pdf" : format->extension; }
};

/// Every file of the job, in memory, so that a cancelled job leaves nothing behind. Throws FileError.
Delivery prepareExport(const Pack& pack, const ExportJob& job);

} // namespace garden
