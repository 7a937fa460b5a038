#pragma once

#include "editor/document/workspace.h"

class QKeyEvent;

namespace garden {

/// Carries out a bare key for play, or else for editing. Returns whether the key meant anything.
/// `cursor` is where the arrow keys begin when no cell is pointed at.
bool runBoardKey(Workspace& workspace, const QKeyEvent& event, Cell cursor);

} // namespace garden
