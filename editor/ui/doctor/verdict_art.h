#pragma once

#include "core/doctor/doctor.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace garden {

/// A round badge whose sign tells the verdict, also in greyscale.
void paintVerdictBadge(QPainter& painter, const QRectF& square, Verdict verdict);

/// Five dots in a row, of which `difficulty` are filled.
void paintDifficultyDots(QPainter& painter, const QRectF& row, int difficulty);

/// A spot of the crash map in a cell's square. `share` is of the worst cell's crashes.
void paintCrashSpot(QPainter& painter, const QRectF& square, double share);

QColor colorOf(Verdict verdict);
/// The style sheet's role for a verdict's label.
const char* roleOf(Verdict verdict);

} // namespace garden
