#include "editor/base/disk.h"
#include "editor/importing/readers.h"
#include "editor/packs/level_text.h"

#include <benchmark/benchmark.h>

namespace garden {
namespace {

/// A level, and `filler` until the program has as many MiB as the argument says.
void readLongProgram(benchmark::State& state, const QByteArray& opening, const QByteArray& filler) {
    const QByteArray program = "import turtle\n" + listSnippet(walledGarden().grid).toUtf8() + opening +
                               filler.repeated(state.range(0) * limits::mebibyte / filler.size());
    for ([[maybe_unused]] const auto round : state) {
        if (readLevels(program, "long.py").pack.levelCount() != 1)
            state.SkipWithError("The program did not give its one level.");
    }
}

const QByteArray codeFiller = "def move(snake, way):  # One step.\n"
                              "    head = (snake[0][0] + way[0], snake[0][1] + way[1])\n"
                              "    if level[head[1]][head[0]] == \"#\":\n"
                              "        print('Game over!', len(snake) // 2)\n"
                              "    snake.append(head)\n\n";

void inTwoSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond)->MinTime(2);
}

BENCHMARK_CAPTURE(readLongProgram, code, "", codeFiller)->Apply(inTwoSizes);
BENCHMARK_CAPTURE(readLongProgram, comments, "", "# \"#..............#\",\n")->Apply(inTwoSizes);
BENCHMARK_CAPTURE(readLongProgram, oneLine, "", "a = [1, 'b']; ")->Apply(inTwoSizes);
BENCHMARK_CAPTURE(readLongProgram, oneList, "sound = [", "17, 250, 3, ")->Apply(inTwoSizes);
BENCHMARK_CAPTURE(readLongProgram, sprites, "", "s = ['.##.', '####', '####', '.##.']\n")->Apply(inTwoSizes);

} // namespace
} // namespace garden
