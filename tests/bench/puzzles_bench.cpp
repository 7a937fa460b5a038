#include "core/doctor/surprise.h"
#include "core/fixes/prescription.h"
#include "editor/packs/shipped_packs.h"
#include "tests/bench/samples.h"
#include "tests/doctor/drawn_gardens.h"
#include "tests/doctor/random_gardens.h"

#include <map>
#include <sys/resource.h>

namespace garden {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// The argument is the number of apples. Half of the puzzles have no win, so the others are timed apart too.
void doctorOnPuzzles(benchmark::State& state) {
    Dice dice(1);
    Samples samples;
    Samples wins;
    std::size_t count = 0;
    std::map<std::string, double> counts;
    for ([[maybe_unused]] const auto iteration : state) {
        const Level puzzle =
            drawnPuzzle(dice, allDrawings[count++ % allDrawings.size()], static_cast<int>(state.range(0)));
        const auto start = std::chrono::steady_clock::now();
        const Diagnosis diagnosis = diagnose(puzzle);
        const double time = Milliseconds(std::chrono::steady_clock::now() - start).count();
        samples.add(time);
        if (diagnosis.solution)
            wins.add(time);
        counts["fair_percent"] += diagnosis.solution.has_value();
        counts["verdict_in_1s_percent"] += diagnosis.verdict != Verdict::Unknown && time < 1000;
        counts["proved_percent"] +=
            diagnosis.solution ? diagnosis.solution->isShortest : diagnosis.verdict == Verdict::Unfair;
    }
    wins.report(state);
    state.counters["fair_median_ms"] = state.counters["median_ms"];
    state.counters["fair_p99_ms"] = state.counters["p99_ms"];
    samples.report(state);
    for (const auto& [name, sum] : counts)
        state.counters[name] = 100 * sum / static_cast<double>(count);
}
BENCHMARK(doctorOnPuzzles)->Arg(5)->Arg(10)->Arg(20)->Iterations(2000)->Unit(benchmark::kMillisecond);

/// Apples go only where a snake could turn round, or nearly every such puzzle would be refuted at once.
Level largestPuzzle(Dice& dice, int wallPercent, int length) {
    Level garden = hugeLevel(dice, wallPercent, 5);
    garden.start = {{limits::width.highest, 1}, Heading::Right, length};
    paintCells(garden.grid, startCells(garden), Tile::Grass);
    const MoveTable moves(garden.grid, garden.rules.edges);
    for (const Cell cell : garden.grid.cellsOf(Tile::Grass)) {
        if (moves.waysOutOf(garden.grid.indexOf(cell)) < 4)
            garden.grid.set(cell, Tile::Gravel);
    }
    return withRandomApples(dice, garden, limits::placedApples);
}

/// Run it alone, since the memory is the most that the whole program has had.
void doctorOnLargestPuzzles(benchmark::State& state) {
    Dice dice(1);
    Samples samples;
    double slowestCancel = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const int wallPercent : {0, 5, 15, 25, 35}) {
            for (const int length : {3, 30, 96}) {
                const Level puzzle = largestPuzzle(dice, wallPercent, length);
                samples.time([&] {
                    const Diagnosis diagnosis = diagnose(puzzle);
                    state.counters["decided"] +=
                        diagnosis.verdict == Verdict::Fair || diagnosis.verdict == Verdict::Unfair;
                });
                const auto cancelAt = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
                if (!diagnose(puzzle, [&] { return std::chrono::steady_clock::now() > cancelAt; }))
                    slowestCancel = std::max(
                        slowestCancel, Milliseconds(std::chrono::steady_clock::now() - cancelAt).count());
            }
        }
    }
    samples.report(state);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
    state.counters["slowest_cancel_ms"] = slowestCancel;
}
BENCHMARK(doctorOnLargestPuzzles)->Iterations(1)->Unit(benchmark::kMillisecond);

void fixPuzzles(benchmark::State& state) {
    Dice dice(1);
    Samples samples;
    std::size_t count = 0;
    double cured = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Level puzzle;
        Diagnosis diagnosis;
        // A maze with few loops has no room for a long snake, wherever its apples are.
        for (const Drawing drawing = allDrawings[count++ % 3]; diagnosis.verdict != Verdict::Unfair;) {
            puzzle = drawnPuzzle(dice, drawing, static_cast<int>(state.range(0)));
            diagnosis = diagnose(puzzle);
        }
        samples.time([&] { cured += prescribe(puzzle, diagnosis).best() != nullptr; });
    }
    samples.report(state);
    state.counters["cured_percent"] = 100 * cured / static_cast<double>(count);
}
BENCHMARK(fixPuzzles)->Arg(5)->Arg(10)->Iterations(100)->Unit(benchmark::kMillisecond);

/// With 0 in a new garden, and with 1 in each shipped garden for one in turn.
void surprisePuzzles(benchmark::State& state) {
    std::vector<SharedLevel> gardens;
    for (const char* name : {"starter", "walled-gardens", "portals", "challenges"})
        std::ranges::copy(shippedPack(name).levels, std::back_inserter(gardens));
    Samples samples;
    int seed = 0;
    double made = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const int difficulty = ++seed % 5 + 1;
        samples.time([&] {
            made += (state.range(0) == 0 ? surprisePuzzle(difficulty, seed % 2 == 0, seed)
                                         : surpriseApples(*gardens[seed % gardens.size()], difficulty, seed))
                        .has_value();
        });
    }
    samples.report(state);
    state.counters["made_percent"] = 100 * made / seed;
}
BENCHMARK(surprisePuzzles)->Arg(0)->Arg(1)->Iterations(300)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace garden
