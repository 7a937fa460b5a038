#pragma once

#include "editor/state/workspace.h"

/// Blocks of tiles on the system's clipboard, as rows of plain letters.
namespace garden {

void copyBlock(const Grid& block);

/// Throws FileError if the clipboard holds no rows of letters, or they do not fit on the board.
void pasteBlock(Workspace& workspace);

} // namespace garden
