#include "editor/files/judging.h"

#include "editor/io/parallel.h"

#include <mutex>

namespace garden {

Diagnosis judgeLevel(const Level& level, const Progress& progress) {
    std::optional<Diagnosis> diagnosis = diagnose(level, [&] { return progress.isCancelled(); });
    if (!diagnosis)
        throw WorkStopped{};
    return std::move(*diagnosis);
}

std::vector<Diagnosis> judgeLevels(const std::vector<SharedLevel>& levels, const Progress& progress) {
    const int count = static_cast<int>(levels.size());
    std::vector<Diagnosis> diagnoses(count);
    std::mutex counting;
    int done = 0;
    forEachInParallel(count, [&](int index) {
        diagnoses[index] = judgeLevel(*levels[index], progress);
        const std::lock_guard lock(counting);
        progress.step(++done, count);
    });
    return diagnoses;
}

} // namespace garden
