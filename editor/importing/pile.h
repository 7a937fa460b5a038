#pragma once

#include "editor/base/named_file.h"
#include "editor/importing/input.h"

#include <QThread>

#include <functional>

/// The one way in. A pile is files, folders and zips, in any nesting that the limits allow.
namespace garden {

struct PileOptions {
    /// Its progress is that of the whole pile.
    ReadOptions reading;
    /// Asked about the path of each file that is found in a folder. If it says so, the file is not read.
    std::function<bool(const QString& path)> leavesOut;
    int threads = QThread::idealThreadCount();
};

/// An input for each file, with levels or with an error. Only litter, companions (companions.h) and a
/// bundle's repeats (bundle_sieve.h) have none. One bad file never stops the rest, and a folder gives what
/// its zip would.
QList<Input> readPile(const QStringList& paths, const PileOptions& options = {});
/// The same for bytes that are on no disk, such as the clipboard's.
QList<Input> readPileInMemory(const NamedFile& file, const PileOptions& options = {});

} // namespace garden
