#pragma once

#include "editor/document/workspace.h"

#include <QDialog>

namespace garden {

/// The board, the tiles and the Doctor for one hand-in, in a workspace of its own.
class FixLevelDialog : public QDialog {
    Q_OBJECT
public:
    FixLevelDialog(QWidget* parent, const SharedLevel& level, const QString& title);
    ~FixLevelDialog() override;

    const SharedLevel& level() const { return m_workspace.document.pack().levels.front(); }

    void accept() override;
    /// Asks first if the level has been changed.
    void reject() override;

protected:
    bool event(QEvent* event) override;

private:
    QAction* makeAction(const char* name, const QString& text, const std::function<void()>& run);
    QLayout* makeFooter();

    Workspace m_workspace;
    QWidget* m_content;
};

} // namespace garden
