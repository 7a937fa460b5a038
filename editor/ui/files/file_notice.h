#pragma once

#include "editor/ui/common/controls.h"

#include <QTimer>

class QStatusBar;

namespace garden {

/// Harmless news about a file, shown in the status bar for a while. A click shows all of it.
class FileNotice : public ElidedLabel {
    Q_OBJECT
public:
    /// Replaces the bar's last notice. No sentences clear it.
    static void post(QStatusBar& bar, const QStringList& sentences);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    FileNotice();

    QStringList m_sentences;
    QTimer m_lifetime;
};

} // namespace garden
