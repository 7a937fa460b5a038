#pragma once

#include "editor/formats/format.h"

#include <atomic>

class QWidget;

namespace garden {

/// What work on another thread shares with the window that waits for it.
class ExportWatch {
public:
    /// Throws, to end the work, once the user has cancelled.
    ExportProgress progress();
    bool isCancelled() const { return m_cancelled; }

    int percent() const { return m_percent; }
    void cancel() { m_cancelled = true; }

private:
    std::atomic<int> m_percent = 0;
    std::atomic<bool> m_cancelled = false;
};

/// Does `work` on another thread and waits. If it takes a while, a progress bar with Cancel shows.
/// Returns false if the work ended early for that, and throws what the work threw.
bool runWithExportProgress(QWidget& window, const QString& label,
                           const std::function<void(ExportWatch&)>& work);

} // namespace garden
