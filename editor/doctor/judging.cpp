#include "editor/doctor/judging.h"

#include "core/doctor/budget.h"
#include "core/puzzles/solver.h"
#include "editor/base/job.h"

namespace garden {
namespace {

template <typename Result>
Result unlessStopped(std::optional<Result> result) {
    if (!result)
        throw WorkStopped{};
    return std::move(*result);
}

} // namespace

Diagnosis judgeLevel(const Level& level, const Progress& progress) {
    return unlessStopped(diagnose(level, [&] { return progress.isCancelled(); }));
}

Prescription prescribeFor(const Level& level, const Diagnosis& diagnosis, const Progress& progress,
                          std::optional<Fix::Kind> only) {
    return unlessStopped(
        unlessCancelled([&] { return progress.isCancelled(); },
                        [&](const Cancelled& asked) { return prescribe(level, diagnosis, only, asked); }));
}

std::vector<Diagnosis> judgeLevels(const std::vector<SharedLevel>& levels, const Progress& progress) {
    std::vector<Diagnosis> diagnoses(levels.size());
    forEachWithProgress(static_cast<int>(levels.size()), progress,
                        [&](int index) { diagnoses[index] = judgeLevel(*levels[index], progress); });
    return diagnoses;
}

std::vector<std::optional<ProvedGoal>> proveGoals(const std::vector<SharedLevel>& levels,
                                                  const std::vector<Diagnosis>& diagnoses) {
    std::vector<std::optional<ProvedGoal>> goals(levels.size());
    forEachInParallel(static_cast<int>(levels.size()), [&](int index) {
        if (diagnoses[index].verdict == Verdict::Unfair || diagnoses[index].verdict == Verdict::Unknown)
            goals[index] = findProvedGoal(*levels[index]);
    });
    return goals;
}

std::vector<std::optional<Solution>> solvePuzzles(const std::vector<SharedLevel>& levels,
                                                  const Progress& progress) {
    std::vector<std::optional<Solution>> solutions(levels.size());
    forEachInParallel(static_cast<int>(levels.size()), [&](int index) {
        if (const Level& level = *levels[index]; level.isPuzzle() && !isBroken(level))
            solutions[index] = solvePuzzle(level, [&] { return progress.isCancelled(); }).solution;
    });
    if (progress.isCancelled())
        throw WorkStopped{};
    return solutions;
}

} // namespace garden
