#pragma once

#include "editor/importing/text/letters.h"

namespace garden {

/// Takes off what a sheet has around its grid: a key or remarks beside it, separators at the rows' ends, and
/// empty margins where the grid spells out its grass.
void dropCellLayout(TextRows& rows);

/// Cuts away the empty rows and columns around the filled cells.
void cropMargins(TextRows& rows);

} // namespace garden
