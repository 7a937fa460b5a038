#pragma once

#include "editor/base/progress.h"

class QWidget;

namespace garden {

/// Does `work` as a Job, and returns when it has ended. If that takes more than a moment, a progress bar
/// with Cancel shows. Returns false if the work stopped early for that. Throws what the work threw, and
/// FileError if it ran out of memory.
bool waitForWork(QWidget& window, const QString& sentence, const std::function<void(const Progress&)>& work);

} // namespace garden
