#pragma once

#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {

/// Gives the page's path.
inline QString exportedPage(const Pack& pack, const QString& path, const WriteOptions& options = {}) {
    writeFile(path, formatNamed("html")->write(pack, options).bytes);
    return path;
}

/// For an export that spends no time on the puzzles' pars, and so has none.
inline WriteOptions withNoPars(const Pack& pack) {
    WriteOptions options;
    for (const SharedLevel& level : pack.levels)
        options.solved[level.identity()] = std::nullopt;
    return options;
}

/// Runs a script of tests/outside/games/browser.
inline OutsideRun runInBrowser(const QString& script, const QStringList& arguments,
                               const QByteArray& input = {}) {
    return runOutside("node", QStringList{sourcePath("tests/outside/games/browser/" + script)} + arguments,
                      input);
}

inline OutsideRun visitPage(const QString& script, const Pack& pack,
                            const QTemporaryDir& folder = QTemporaryDir()) {
    return runInBrowser(script, {exportedPage(pack, folder.filePath("snake.html")), folder.path()});
}

} // namespace garden
