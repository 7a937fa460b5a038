#include "core/fixes/prescription.h"
#include "tests/bench/samples.h"
#include "tests/doctor/drawn_gardens.h"
#include "tests/doctor/random_gardens.h"

namespace garden {
namespace {

/// Times the whole prescription, as the editor makes it, of levels that `draw` gives and `isWanted` picks.
void measureFixes(benchmark::State& state, const std::function<Level(Dice&)>& draw,
                  const std::function<bool(Verdict)>& isWanted) {
    Dice dice(1);
    Samples samples;
    double opened = 0;
    double walls = 0;
    double withNextStep = 0;
    double notFair = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Level level;
        Diagnosis diagnosis;
        do {
            level = draw(dice);
            diagnosis = diagnose(level);
        } while (!isWanted(diagnosis.verdict));
        Prescription prescription;
        samples.time([&] { prescription = prescribe(level, diagnosis); });
        withNextStep += prescription.best() != nullptr || prescription.lowerGoal;
        for (const Fix& cure : prescription.cures) {
            notFair += diagnose(withFix(level, cure)).verdict != Verdict::Fair;
            if (cure.kind == Fix::Kind::Doors && !cure.isMirrored) {
                ++opened;
                walls += static_cast<double>(cure.cells.size());
            }
        }
    }
    samples.report(state);
    state.counters["doors_percent"] = 100 * opened / state.iterations();
    state.counters["mean_walls"] = walls / opened;
    state.counters["next_step_percent"] = 100 * withNextStep / state.iterations();
    state.counters["fixed_but_not_fair"] = notFair;
}

bool isUnfair(Verdict verdict) {
    return verdict == Verdict::Unfair;
}

bool isNotFair(Verdict verdict) {
    return verdict != Verdict::Fair;
}

void fixDrawnLevels(benchmark::State& state, Drawing drawing) {
    measureFixes(
        state, [drawing](Dice& dice) { return drawnLevel(dice, drawing); }, isUnfair);
}
BENCHMARK_CAPTURE(fixDrawnLevels, straightHedges, Drawing::StraightHedges)->Iterations(1000);
BENCHMARK_CAPTURE(fixDrawnLevels, mirroredHedges, Drawing::MirroredHedges)->Iterations(1000);
BENCHMARK_CAPTURE(fixDrawnLevels, rooms, Drawing::Rooms)->Iterations(1000);
BENCHMARK_CAPTURE(fixDrawnLevels, mazes, Drawing::Maze)->Iterations(1000);

void fixRandomLevels(benchmark::State& state) {
    measureFixes(state, classroomLevel, isNotFair);
}
BENCHMARK(fixRandomLevels)->Iterations(1000);

/// Many of these use up their budgets.
void fixHighGoals(benchmark::State& state) {
    const auto draw = [](Dice& dice) {
        Level level = drawnLevel(dice, allDrawings[dice.between(0, 3)]);
        level.rules.goal = dice.between(30, 130);
        return level;
    };
    measureFixes(state, draw, isNotFair);
}
BENCHMARK(fixHighGoals)->Iterations(300);

void fixLargestBoards(benchmark::State& state) {
    const auto draw = [](Dice& dice) {
        const int wallPercent = dice.between(5, 35);
        return hugeLevel(dice, wallPercent, std::array{5, 30, 500, 4000}[dice.between(0, 3)]);
    };
    measureFixes(state, draw, isNotFair);
}
BENCHMARK(fixLargestBoards)->Iterations(16);

} // namespace
} // namespace garden
