#include "editor/base/disk.h"
#include "editor/exporting/format_table.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <random>

namespace garden {
namespace {

/// Thirty different 16×12 gardens, each with hedges, gravel, portals and a hint.
Pack thirtyLevelsToExport() {
    Pack pack{.title = "Spring term"};
    for (int number = 1; number <= 30; ++number) {
        std::minstd_rand dice(number);
        Level level = walledGarden();
        level.name = "Garden " + std::to_string(number);
        level.hint = "Try the portal, and keep off the hedge.";
        for (int count = 0; count < 40; ++count) {
            const Cell cell = level.grid.cellAt(static_cast<int>(dice() % level.grid.cellCount()));
            if (cell.row != level.start.head.row)
                level.grid.set(cell, count % 4 == 0 ? Tile::Gravel : Tile::Wall);
        }
        level.grid.set({2, 2}, Tile::PortalO);
        level.grid.set({15, 11}, Tile::PortalO);
        pack.levels.emplace_back(level);
    }
    return pack;
}

/// The whole command, from its start to the files on the disk, so that no cache is warm.
void exportThirtyLevels(benchmark::State& state) {
    const QString formatName = writableFormats()[state.range(0)]->name;
    state.SetLabel(formatName.toStdString());
    const QTemporaryDir folder;
    const QString input = folder.filePath("in.snakepack");
    writeFile(input, formatNamed("pack")->write(thirtyLevelsToExport(), {}).bytes);
    const QString program = QCoreApplication::applicationDirPath() + "/snakegarden-cli";
    while (state.KeepRunning()) {
        if (QProcess::execute(
                program, {"export", input, "--format", formatName, "-o", folder.filePath("out/")}) != 0) {
            state.SkipWithError("The export failed. Is snakegarden-cli built?");
            break;
        }
    }
}

BENCHMARK(exportThirtyLevels)
    ->DenseRange(0, static_cast<int>(writableFormats().size()) - 1)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(5);

} // namespace
} // namespace garden
