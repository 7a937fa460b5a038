#include "editor/interpreter/cue.h"
#include "tests/bench/samples.h"
#include "tests/support/made_up_games.h"
#include "tests/support/vm_replay.h"

#include <sys/resource.h>

namespace garden {
namespace {

/// Every step of the kit and the lesson's own game, with seeds that no test uses.
void verdictsOnRightGames(benchmark::State& state) {
    for ([[maybe_unused]] const auto run : state) {
        for (unsigned seed = 40'000; seed < 41'100; ++seed) {
            const QString letters = lettersOf(marking::markScratchGame(rightGameOf(seed).json));
            state.counters["games"] += 1;
            state.counters["fails"] += letters.contains('X') ? 1 : 0;
            state.counters["unsure"] += letters.contains('?') ? 1 : 0;
            state.counters["not_marked"] += letters.size() == marking::allChecks.size() ? 0 : 1;
        }
    }
}
BENCHMARK(verdictsOnRightGames)->Iterations(1)->Unit(benchmark::kSecond);

/// Each planted mistake by itself, and then among harmless changes.
void verdictsOnPlantedMistakes(benchmark::State& state) {
    for ([[maybe_unused]] const auto run : state) {
        unsigned seed = 20'000;
        for (const PlantedMistake& planted : plantedMistakes()) {
            for (int round = 0; round < 4; ++round) {
                ++seed;
                const QByteArray json =
                    round == 0 ? planted.game.json() : withHarmlessChanges(planted.game, seed).json;
                const marking::MarkedGame game = marking::markScratchGame(json);
                state.counters["games"] += 1;
                state.counters["works"] += game.marks[planted.check].result == marking::Result::Works ? 1 : 0;
                state.counters["found"] += game.marks[planted.check].result == marking::Result::Fails ? 1 : 0;
            }
        }
    }
}
BENCHMARK(verdictsOnPlantedMistakes)->Iterations(1)->Unit(benchmark::kSecond);

void verdictsOnUnseenGames(benchmark::State& state) {
    for ([[maybe_unused]] const auto run : state) {
        for (const UnseenGame& unseen : unseenGames()) {
            const QString letters = lettersOf(marking::markScratchGame(unseen.json));
            const std::string kind = unseen.kind.toStdString();
            state.counters[kind] += 1;
            state.counters[kind + "_fails"] += letters.contains('X') ? 1 : 0;
            if (kind == "right")
                state.counters["right_unsure"] += letters.contains('?') ? 1 : 0;
        }
    }
}
BENCHMARK(verdictsOnUnseenGames)->Iterations(1)->Unit(benchmark::kSecond);

/// The kit's step 7 on a level with no walls, with the same passes a frame in both.
void framesBesideRealVm(benchmark::State& state) {
    using interpreter::Cue;
    constexpr int frames = 3000;
    const Replay replay{"step 7",
                        MadeUpGame(7, {.levels = {Level{}}}).json(),
                        {{Cue::Kind::GreenFlag}, {Cue::Kind::Frames, frames, interpreter::frameMs}},
                        10,
                        false};
    for ([[maybe_unused]] const auto run : state) {
        interpreter::Machine machine(projectOf(replay.projectJson), replay.passes);
        const auto start = std::chrono::steady_clock::now();
        for (const Cue& cue : replay.cues)
            perform(cue, machine);
        const double seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (!machine.hasScriptsRunning() || machine.overrun() != interpreter::Overrun::None)
            state.SkipWithError("The game ended");
        state.counters["ours_fps"] = frames / seconds;
        state.counters["vm_fps"] = frames * 1000 / millisecondsInVm(replay);
    }
}
BENCHMARK(framesBesideRealVm)->Iterations(1)->Unit(benchmark::kSecond);

/// Run it alone, since the peak is that of the whole program.
void markRunawayGames(benchmark::State& state) {
    Samples samples;
    for ([[maybe_unused]] const auto run : state) {
        for (const QByteArray& json : runawayGames())
            samples.time([&] { marking::markScratchGame(json); });
    }
    samples.report(state);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_mib"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(markRunawayGames)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace garden
