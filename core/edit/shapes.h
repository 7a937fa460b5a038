#pragma once

#include "core/model/cell.h"

#include <vector>

namespace garden {

/// The cells of a straight line, both ends included, with no gaps.
std::vector<Cell> lineCells(Cell from, Cell to);

} // namespace garden
