#pragma once

#include "core/fixes/prescription.h"

#include <QString>

/// Each `level` here is the one before the fix.
namespace garden {

/// For a button and an undo step: "Open a Way".
QString fixLabel(const Fix& fix);
/// "Takes away 2 walls."
QString fixCost(const Fix& fix);
/// The label and the cost, with where the start goes and what gravel asks of pupils.
QString describeCure(const Fix& fix);
/// Where a fix of a level for two puts the snakes that it moves.
QString describeNewStartsOfTwo(const Fix& fix);
/// For someone who has no picture of the fix. Empty if it changes no tiles.
QString describeChangedCells(const Fix& fix);

/// For a menu: "Lay Gravel: It would cover 66 of the 70 cells of grass.".
QString dismissalLabel(const Level& level, const Dismissal& dismissal);
/// Why a whole prescription has no cure, or none of the kind that was `wanted`, and what the teacher could
/// do.
QString describeLackOfCure(const Level& level, const Diagnosis& diagnosis, const Prescription& prescription,
                           std::optional<Fix::Kind> wanted = {});

} // namespace garden
