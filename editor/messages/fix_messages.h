#pragma once

#include "core/fixes/prescription.h"

#include <QString>

/// Each `level` here is the one before the fix.
namespace garden {

/// For a button and an undo step: "Open a Way".
QString fixLabel(const Fix& fix);
/// "Takes away 2 walls."
QString fixCost(const Fix& fix);
/// The cost with its cells, for someone who cannot point at the fix.
QString describeCure(const Fix& fix);

/// For a menu: "Lay Gravel: would cover 66 of 70 cells of grass".
QString dismissalLabel(const Level& level, const Dismissal& dismissal);
/// Why a prescription has no cure, and what the teacher could do.
QString describeLackOfCure(const Level& level, const Diagnosis& diagnosis, const Prescription& prescription);

} // namespace garden
