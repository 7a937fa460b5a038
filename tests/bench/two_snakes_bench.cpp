#include "core/doctor/doctor.h"
#include "core/doctor/rival.h"
#include "core/edit/starts.h"
#include "core/fixes/prescription.h"
#include "editor/packs/shipped_packs.h"
#include "tests/bench/samples.h"
#include "tests/doctor/random_gardens.h"

namespace garden {
namespace {

/// No flip proves these, so each needs the estimate.
Level classroomLevelForTwo(Dice& dice) {
    while (true) {
        Level level = classroomLevel(dice);
        level.secondStart = {dice.cellOf(level.grid)};
        level.secondStart = chooseStart(asFirst(level, Player::Second));
        if (!isBroken(level))
            return level;
    }
}

void doctorOnLevelsForTwo(benchmark::State& state) {
    Dice dice(1);
    Samples samples;
    for ([[maybe_unused]] const auto iteration : state) {
        const Level level = classroomLevelForTwo(dice);
        samples.time([&] { benchmark::DoNotOptimize(diagnose(level)); });
    }
    samples.report(state);
}
BENCHMARK(doctorOnLevelsForTwo)->Iterations(300)->Unit(benchmark::kMillisecond);

/// Rounds last longest in an open garden with no goal.
void doctorOnLongRoundsForTwo(benchmark::State& state) {
    const Level level{.secondStart = Start{{9, 9}}, .rules = {.goal = 0}};
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(diagnose(level));
}
BENCHMARK(doctorOnLongRoundsForTwo)->Iterations(20)->Unit(benchmark::kMillisecond);

void fixUnevenStarts(benchmark::State& state) {
    Dice dice(2);
    Samples samples;
    double evened = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Level level;
        Diagnosis diagnosis;
        while (diagnosis.verdict != Verdict::Fair || diagnosis.has(Finding::Code::SuddenStart) ||
               !diagnosis.has(Finding::Code::UnevenStarts)) {
            level = withSecondOpposite(walledGarden());
            scatterTiles(dice, level.grid, Tile::Wall, 8);
            level.start = {dice.cellOf(level.grid), dice.heading()};
            level.rules = {.goal = dice.between(1, 3),
                           .firstApple =
                               dice.percent(50) ? FirstApple::at(dice.cellOf(level.grid)) : FirstApple()};
            diagnosis = diagnose(level);
        }
        samples.time([&] { evened += prescribe(level, diagnosis).best() != nullptr ? 1 : 0; });
    }
    samples.report(state);
    state.counters["fixed_percent"] = 100 * evened / state.iterations();
}
BENCHMARK(fixUnevenStarts)->Iterations(200)->Unit(benchmark::kMillisecond);

/// Sharp against gentle, on the shipped levels or on the largest board. The sharp one's moves are timed.
void computersMove(benchmark::State& state) {
    Dice dice(3);
    const Pack pack = state.range(0) == 0 ? shippedPack("two-snakes")
                                          : Pack{.levels = {withSecondOpposite(hugeLevel(dice, 5, 5))}};
    Samples samples;
    double sharpWins = 0;
    int seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        ++seed;
        Game game(*pack.levels[seed % pack.levelCount()], seed);
        while (game.isPlaying() && game.tick() < 1000) {
            samples.time([&] { game.turn(rivalsKey(game, Player::First, Skill::Sharp, seed)); });
            game.turn(rivalsKey(game, Player::Second, Skill::Gentle, seed), Player::Second);
            game.step();
        }
        sharpWins += game.winner() == Player::First ? 1 : 0;
    }
    samples.report(state);
    state.counters["sharp_wins_percent"] = 100 * sharpWins / state.iterations();
}
BENCHMARK(computersMove)->Arg(0)->Iterations(800)->Unit(benchmark::kMillisecond);
BENCHMARK(computersMove)->Arg(1)->Iterations(20)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace garden
