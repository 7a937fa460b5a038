#include "editor/importing/readers.h"
#include "editor/scratch/scratch_writer.h"

#include <benchmark/benchmark.h>

namespace garden {
namespace {

Pack thirtyLevelsForScratch() {
    Pack pack{.title = "Class pack"};
    for (int index = 0; index < 30; ++index) {
        Level level = walledGarden();
        level.name = "Garden " + std::to_string(index + 1);
        level.hint = "Keep off the hedge.";
        level.grid.set({2 + index % 14, 2 + index / 14}, Tile::Wall);
        pack.levels.emplace_back(level);
    }
    return pack;
}

void scratchExport30(benchmark::State& state) {
    const Pack pack = thirtyLevelsForScratch();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(writeScratchProject(pack, {}));
}

void scratchExport30ForTwo(benchmark::State& state) {
    Pack pack = thirtyLevelsForScratch();
    for (SharedLevel& shared : pack.levels) {
        Level level = *shared;
        level.secondStart = {{12, 9}, Heading::Left};
        shared = level;
    }
    while (state.KeepRunning())
        benchmark::DoNotOptimize(writeScratchProject(pack, {}));
}

void scratchRead30(benchmark::State& state) {
    const QByteArray project = writeScratchProject(thirtyLevelsForScratch(), {}).bytes;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(readLevels(project, "class.sb3"));
}

BENCHMARK(scratchExport30)->Unit(benchmark::kMillisecond);
BENCHMARK(scratchExport30ForTwo)->Unit(benchmark::kMillisecond);
BENCHMARK(scratchRead30)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace garden
