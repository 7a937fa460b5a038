#pragma once

#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"
#include "tests/outside/games/engine/cases.h"
#include "tests/support/outside_programs.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace garden {

/// Under the name of the library that it imports, which is the hardest name that it can have.
inline QString exportedGamePath(const QTemporaryDir& folder, const QString& formatName, const Pack& pack,
                                WriteOptions options = {}) {
    const Format& format = *formatNamed(formatName);
    QString path = folder.filePath(formatName + '.' + format.extension);
    options.seed = ReplayCases::sessionSeed;
    writeFile(path, format.write(pack, options).bytes);
    return path;
}

/// Runs a script of tests/outside/games/python on a display of its own.
inline OutsideRun runOnDisplay(const QString& script, const QString& game, const QStringList& more = {}) {
    return runOutside("xvfb-run",
                      QStringList{"-a", "-s", "-screen 0 1024x768x24 -noreset", systemPython, "-B",
                                  sourcePath("tests/outside/games/python/" + script), game} +
                          more);
}

/// What a script prints that has the names of an exported game.
inline QString printedWithGame(const Pack& pack, const QByteArray& script, const QString& format = "turtle") {
    const QTemporaryDir folder;
    const QByteArray start = "import runpy, sys\nglobals().update(runpy.run_path(sys.argv[1]))\n";
    const OutsideRun run =
        runOutside(systemPython, {"-", exportedGamePath(folder, format, pack)}, start + script);
    return QString::fromUtf8(run.out + run.err).trimmed();
}

} // namespace garden
