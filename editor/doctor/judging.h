#pragma once

#include "core/fixes/prescription.h"
#include "core/model/pack.h"
#include "editor/base/progress.h"

/// The doctor's searches as work. Those with a Progress throw WorkStopped when it is cancelled.
namespace garden {

Diagnosis judgeLevel(const Level& level, const Progress& progress);
Prescription prescribeFor(const Level& level, const Diagnosis& diagnosis, const Progress& progress,
                          std::optional<Fix::Kind> only = {});

/// On every core. The results are in the levels' order.
std::vector<Diagnosis> judgeLevels(const std::vector<SharedLevel>& levels, const Progress& progress = {});
/// The same for the proved goal of each level that is Unfair or Unknown.
std::vector<std::optional<ProvedGoal>> proveGoals(const std::vector<SharedLevel>& levels,
                                                  const std::vector<Diagnosis>& diagnoses);

/// The same for the shortest win of each level that is a puzzle and has one.
std::vector<std::optional<Solution>> solvePuzzles(const std::vector<SharedLevel>& levels,
                                                  const Progress& progress = {});

} // namespace garden
