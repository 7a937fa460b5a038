#pragma once

#include "core/doctor/doctor.h"
#include "core/model/pack.h"
#include "editor/batch/inputs.h"

namespace garden {

/// Called from the working threads, one call at a time, with `done` rising.
using JudgingProgress = std::function<void(int done, int total)>;

/// Diagnoses the levels on every core, and waits for them. The results are in the levels' order; there are
/// none if it was cancelled. `cancelled` is asked from several threads at once.
std::optional<std::vector<Diagnosis>> judgeLevels(const std::vector<SharedLevel>& levels,
                                                  const JudgingProgress& progress = {},
                                                  const Cancelled& cancelled = {});

/// The class report: a heading, then one line for each level and each unreadable file, in order. It is
/// UTF-8 with a byte-order mark, for spreadsheets, and no cell can become a formula.
/// `diagnoses` are those of joinInputs(inputs).levels.
QByteArray classReportCsv(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses);

/// The same for programs, with every finding's cells and each fair level's route.
QByteArray classReportJson(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses);

} // namespace garden
