#pragma once

#include "editor/importing/text/row_block.h"

#include <functional>

namespace garden {

/// Hands over each run of rows in a text, in order, however small or damaged. Throws FileError past a limit.
void findGrids(QStringView text, const ReadOptions& options, const std::function<void(FoundGrid)>& take);

/// Whether the text is a sheet or a table. Its commas are then no letters, whatever the walls are.
bool hasRowsOfCells(QStringView text, const ReadOptions& options);

/// Each line that is not empty, as one row.
FoundGrid allLinesAsRows(QStringView text);

} // namespace garden
