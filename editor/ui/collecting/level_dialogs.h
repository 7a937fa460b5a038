#pragma once

#include "editor/ui/common/workspace_host.h"

#include <QDialog>

namespace garden {

/// Plays one level in a read-only workspace of its own, so that the open document is not disturbed.
/// It closes when play stops. The level must not be broken.
class TryOutDialog : public WorkspaceHost<QDialog> {
    Q_OBJECT
public:
    TryOutDialog(QWidget* parent, Level level, const QString& title);

    const PlayController& play() { return workspace().play; }
};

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
