#include "editor/base/job.h"
#include "tests/bench/samples.h"
#include "tests/support/made_up_games.h"
#include "tests/support/made_up_programs.h"

namespace garden {
namespace {

std::vector<QString> lettersOfAll(const QList<MadeUpProgram>& programs) {
    std::vector<QString> letters(programs.size());
    forEachInParallel(static_cast<int>(programs.size()),
                      [&](int index) { letters[index] = lettersOf(markProgram(programs[index])); });
    return letters;
}

/// Every step in both libraries, with seeds that no test uses.
void pythonVerdictsOnRightGames(benchmark::State& state) {
    QList<MadeUpProgram> programs;
    for (unsigned seed = 40'000; seed < 41'000; ++seed)
        programs << rightProgramOf(seed).program;
    for ([[maybe_unused]] const auto run : state) {
        for (const QString& letters : lettersOfAll(programs)) {
            state.counters["games"] += 1;
            state.counters["fails"] += letters.contains('X') ? 1 : 0;
            state.counters["unsure"] += letters.contains('?') ? 1 : 0;
            state.counters["not_marked"] += letters.size() == marking::allChecks.size() ? 0 : 1;
        }
    }
}
BENCHMARK(pythonVerdictsOnRightGames)->Iterations(1)->Unit(benchmark::kSecond);

/// Each planted mistake by itself, and then among harmless changes.
void pythonVerdictsOnPlantedMistakes(benchmark::State& state) {
    QList<MadeUpProgram> programs;
    QList<marking::Check> checks;
    unsigned seed = 20'000;
    for (const PlantedSlip& planted : plantedSlips()) {
        for (int round = 0; round < 4; ++round) {
            programs << (round == 0 ? planted.program : withHarmlessChanges(planted.program, ++seed).program);
            checks << planted.check;
        }
    }
    for ([[maybe_unused]] const auto run : state) {
        qsizetype index = 0;
        for (const QString& letters : lettersOfAll(programs)) {
            const QString result = letters.mid(static_cast<int>(checks[index++]), 1);
            state.counters["games"] += 1;
            state.counters["works"] += result == "v" ? 1 : 0;
            state.counters["found"] += result == "X" ? 1 : 0;
        }
    }
}
BENCHMARK(pythonVerdictsOnPlantedMistakes)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace garden
