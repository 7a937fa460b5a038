#pragma once

#include "editor/base/progress.h"
#include "editor/document/workspace.h"

class QWidget;

namespace garden {

/// Does `work` as a Job, and returns when it has ended. If that takes more than a moment, a progress bar
/// with Cancel shows. Returns false if the work stopped early for that. Throws what the work threw, and
/// FileError if it ran out of memory.
bool waitForWork(QWidget& window, const QString& sentence, const std::function<void(const Progress&)>& work);

/// Returns when every level has its diagnosis, with a progress bar if that takes a while.
/// False if the user would rather not wait.
bool awaitAllDiagnoses(QWidget& window, Workspace& workspace);

} // namespace garden
