#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace garden {

/// Returns when every level has its diagnosis, with a progress bar if that takes a while.
/// False if the user would rather not wait.
bool awaitAllDiagnoses(QWidget& window, Workspace& workspace);

} // namespace garden
