#pragma once

#include "editor/ui/common/workspace_host.h"

#include <QDialog>

namespace garden {

/// The board, the tiles and the Doctor for one hand-in, in a workspace of its own.
class FixLevelDialog : public WorkspaceHost<QDialog> {
    Q_OBJECT
public:
    FixLevelDialog(QWidget* parent, const SharedLevel& level, const QString& title);

    const SharedLevel& level() { return workspace().document.pack().levels.front(); }

    void accept() override;
    /// Asks first if the level has been changed.
    void reject() override;

private:
    QLayout* makeFooter();
};

} // namespace garden
