#pragma once

#include "editor/document/workspace.h"

#include <QDialog>

namespace garden {

class BoardArea;

/// Plays one level in a read-only workspace of its own, so that the open document is not disturbed.
/// It closes when play stops. The level must not be broken.
class TryOutDialog : public QDialog {
    Q_OBJECT
public:
    TryOutDialog(QWidget* parent, Level level, const QString& title);
    ~TryOutDialog() override;

    const PlayController& play() const { return m_workspace.play; }

protected:
    bool event(QEvent* event) override;

private:
    Workspace m_workspace;
    BoardArea* m_board;
};

} // namespace garden
