#include "core/game/timeline.h"
#include "tests/bench/samples.h"

namespace garden {
namespace {

/// Jumps back to the far end of an hour's play at the fastest gap, which replays nearly all of it.
void scrubAnHour(benchmark::State& state) {
    constexpr int ticks = 3600 * 1000 / limits::gapMs.lowest;
    Timeline timeline({.rules = {.firstApple = FirstApple::at({1, 1})}}, 1);
    for (int tick = 0; tick < ticks; ++tick)
        timeline.step();
    Samples samples;
    for ([[maybe_unused]] const auto run : state)
        samples.time([&] { timeline.seek(timeline.game().tick() - 1); });
    samples.report(state);
    state.counters["ticks"] = timeline.lastTick();
}
BENCHMARK(scrubAnHour)->Iterations(200)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace garden
