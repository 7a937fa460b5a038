#pragma once

#include "editor/formats/text/row_block.h"

#include <functional>

namespace garden {

/// Hands over each run of rows in a text, in order, however small or damaged. Throws FileError past a limit.
void findGrids(QStringView text, const ReadOptions& options, const std::function<void(FoundGrid)>& take);

/// Another game's grid: the longest run of lines of equal length, with nothing trimmed. It may have no rows.
FoundGrid longestEvenRun(QStringView text);

/// Each line that is not empty, as one row.
FoundGrid allLinesAsRows(QStringView text);

} // namespace garden
