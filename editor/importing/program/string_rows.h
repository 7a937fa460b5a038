#pragma once

#include "editor/importing/text/row_block.h"

/// What is only layout inside a program's strings.
namespace garden::program {

/// The grids in the lines of one string, without the indentation that they share.
std::vector<FoundGrid> gridsInString(TextRows lines, const ReadOptions& options);

/// Takes off a title among the rows, separators between their cells, and blanks that are not grass.
void tidyRowsOfStrings(FoundGrid& grid, const ReadOptions& options);

} // namespace garden::program
