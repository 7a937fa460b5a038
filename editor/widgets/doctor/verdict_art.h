#pragma once

#include "core/doctor/doctor.h"

#include <QRectF>

class QPainter;

namespace garden {

/// A round badge whose sign tells the verdict, also in greyscale.
void paintVerdictBadge(QPainter& painter, const QRectF& square, Verdict verdict);

/// Five dots in a row, of which `difficulty` are filled.
void paintDifficultyDots(QPainter& painter, const QRectF& row, int difficulty);

/// The style sheet's role for a verdict's label.
const char* roleOf(Verdict verdict);

} // namespace garden
