#pragma once

#include "core/fixes/prescription.h"
#include "editor/classroom/class_list.h"

namespace garden {

/// The class report: a heading, then one line for each hand-in, in order. It is UTF-8 with a byte-order mark,
/// for spreadsheets, and no cell can become a formula. `diagnoses` are those of the hand-ins that have a
/// level, or of the `onlyLevel` among them.
QByteArray classReportCsv(const ClassList& list, const std::vector<Diagnosis>& diagnoses,
                          std::optional<int> onlyLevel);

/// The same for programs, with every finding's cells and each fair level's route, and each proved goal.
QByteArray classReportJson(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses,
                           const std::vector<std::optional<ProvedGoal>>& provedGoals);

} // namespace garden
