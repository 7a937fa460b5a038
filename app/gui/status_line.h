#pragma once

#include "editor/document/workspace.h"

#include <QStatusBar>

namespace garden {

/// Names the pointed cell, or gives a passing message, on the left, and says what to do next on the right.
class StatusLine : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusLine(const Workspace& workspace);

private:
    QString advice() const;

    const Workspace& m_workspace;
};

} // namespace garden
