#include "core/doctor/autopilot.h"
#include "core/doctor/surprise.h"
#include "core/game/game.h"
#include "tests/bench/samples.h"
#include "tests/doctor/random_gardens.h"

namespace garden {
namespace {

void doctorOnRandomLevels(benchmark::State& state) {
    Dice dice(1);
    Samples samples;
    double decided = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Level level = classroomLevel(dice);
        Diagnosis diagnosis;
        samples.time([&] { diagnosis = diagnose(level); });
        decided += diagnosis.verdict == Verdict::Fair || diagnosis.verdict == Verdict::Unfair;
    }
    samples.report(state);
    state.counters["decided_percent"] = 100 * decided / state.iterations();
}
BENCHMARK(doctorOnRandomLevels)->Iterations(1800)->Unit(benchmark::kMillisecond);

void doctorOnOpen40By40(benchmark::State& state) {
    const Level level{.grid = Grid(40, 40), .rules = {.goal = 0, .edges = Edges::Wall}};
    for ([[maybe_unused]] const auto iteration : state) {
        if (diagnose(level).verdict != Verdict::Fair)
            state.SkipWithError("not proved");
    }
}
BENCHMARK(doctorOnOpen40By40)->Unit(benchmark::kMillisecond);

/// Each mix of walls and goal once. The long goals use up the budget.
void doctorOnLargestBoards(benchmark::State& state) {
    Dice dice(1);
    Samples samples;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const int wallPercent : {0, 5, 15, 25, 35}) {
            for (const int goal : {5, 30, 500, 2000, 4000, 6500}) {
                const Level level = hugeLevel(dice, wallPercent, goal);
                samples.time([&] { benchmark::DoNotOptimize(diagnose(level)); });
            }
        }
    }
    samples.report(state);
}
BENCHMARK(doctorOnLargestBoards)->Iterations(1)->Unit(benchmark::kMillisecond);

/// The goal, and how many pillars stand in the way of a loop through every cell.
void solveOn40By40(benchmark::State& state) {
    Level level{.grid = Grid(40, 40),
                .rules = {.goal = static_cast<int>(state.range(0)), .edges = Edges::Wall}};
    for (int pillar = 0; pillar < state.range(1); ++pillar)
        level.grid.set({10 + pillar % 7 * 4, 10 + pillar / 7 * 4}, Tile::Wall);
    const Diagnosis diagnosis = diagnose(level);
    double moves = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const std::optional<std::string> solution = solve(level, diagnosis, 1);
        if (!solution)
            state.SkipWithError("not won");
        moves += static_cast<double>(solution.value_or("").size());
    }
    state.counters["moves"] = benchmark::Counter(moves, benchmark::Counter::kAvgIterations);
    state.counters["per_move"] =
        benchmark::Counter(moves, benchmark::Counter::kIsRate | benchmark::Counter::kInvert);
}
BENCHMARK(solveOn40By40)->ArgsProduct({{200, 400, 800, 1200}, {0, 21}})->Unit(benchmark::kMillisecond);

void surpriseMe(benchmark::State& state) {
    Samples samples;
    int seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        ++seed;
        samples.time([&] {
            if (!surpriseLevel(seed % 5 + 1, seed % 2 == 0, seed))
                state.SkipWithError("no garden");
        });
    }
    samples.report(state);
}
BENCHMARK(surpriseMe)->Iterations(1000)->Unit(benchmark::kMillisecond);

/// To and fro along the rows, and back up the first column.
Heading zigZagHeading(const Grid& grid, Cell cell) {
    if (cell.column == 1)
        return cell.row == 1 ? Heading::Right : Heading::Up;
    if (cell.row % 2 == 1)
        return cell.column == grid.width() ? Heading::Down : Heading::Right;
    return cell.column == 2 && cell.row < grid.height() ? Heading::Down : Heading::Left;
}

/// Whole games, their setting up and their apples included.
void engineFillsTheBoard(benchmark::State& state) {
    const Level level{.start = {.head = {3, 1}}, .rules = {.goal = 0, .edges = Edges::Wall}};
    const auto arena = std::make_shared<const Arena>(level);
    std::vector<Heading> keys(level.grid.cellCount());
    for (int index = 0; index < level.grid.cellCount(); ++index)
        keys[index] = zigZagHeading(level.grid, level.grid.cellAt(index));
    int seed = 0;
    double steps = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Game game(arena, ++seed);
        while (game.isPlaying()) {
            game.turn(keys[game.headIndex()]);
            game.step();
        }
        if (game.length() != level.grid.cellCount())
            state.SkipWithError("the board was not filled");
        steps += game.tick();
    }
    state.counters["steps_per_second"] = benchmark::Counter(steps, benchmark::Counter::kIsRate);
}
BENCHMARK(engineFillsTheBoard)->Iterations(5000);

} // namespace
} // namespace garden
