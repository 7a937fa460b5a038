#pragma once

#include "core/fixes/proved_goal.h"
#include "editor/files/input.h"

namespace garden {

/// The class report: a heading, then one line for each level and each unreadable file, in order. It is
/// UTF-8 with a byte-order mark, for spreadsheets, and no cell can become a formula. If a file lay in an
/// archive, a last column has its entry.
/// `diagnoses` are those of joinInputs(inputs).levels.
QByteArray classReportCsv(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses);

/// The same for programs, with every finding's cells and each fair level's route, and each proved goal.
QByteArray classReportJson(const QList<Input>& inputs, const std::vector<Diagnosis>& diagnoses,
                           const std::vector<std::optional<ProvedGoal>>& provedGoals);

} // namespace garden
