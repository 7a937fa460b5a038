#pragma once

#include "editor/document/workspace.h"

#include <QScrollArea>

namespace garden {

/// A game's Variables with the debugger's options, or its Clock.
class InspectorPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit InspectorPanel(Workspace& workspace);

    /// A dock behind another tab is not hidden, so the dock tells when nothing need be kept up.
    void setInView(bool inView) { widget()->setVisible(inView); }

private:
    QWidget* makeOptions();

    Workspace& m_workspace;
};

} // namespace garden
