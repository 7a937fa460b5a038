#pragma once

#include "editor/formats/text/row_block.h"

namespace garden {

/// Reads the letters of a grid, checks its rows and size, and adds a note for each guess. Throws
/// NeedsDecision with a draft that lacks only its text and file name.
Grid readGrid(const FoundGrid& found, const ReadOptions& options, QList<Note>& notes);

} // namespace garden
