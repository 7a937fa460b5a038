#pragma once

#include "editor/ui/board/board_geometry.h"

class QPainter;

namespace garden {

/// Column numbers above the cells in view and row numbers to their left, in the painter's font and pen. Where
/// they would touch they shrink, or only every fifth shows.
void paintCellNumbers(QPainter& painter, const BoardGeometry& geometry, QSize cells);

} // namespace garden
