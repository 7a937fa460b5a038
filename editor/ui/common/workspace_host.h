#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/common/action_set.h"
#include "editor/ui/common/message_boxes.h"

#include <QEvent>

#include <optional>

namespace garden {

/// A QMainWindow or QDialog with a Workspace of its own, which outlives the window's widgets and actions.
/// It pauses play when the user turns to another window, and says why when a level cannot be played.
template <typename Window>
class WorkspaceHost : public Window {
public:
    explicit WorkspaceHost(QWidget* parent = nullptr) : Window(parent) {
        QObject::connect(&m_workspace.play, &PlayController::refused, this, [this](const QString& reason) {
            tell(this, MessageBox::Tone::Trouble, Text::tr("Fix this level first"), {reason});
        });
    }

    // QWidget would delete the widgets only after the workspace that they use has gone.
    ~WorkspaceHost() override {
        this->hide();
        deleteContents();
    }

    Workspace& workspace() { return m_workspace; }
    ActionSet& actionSet() { return *m_actions; }

protected:
    /// Leaves the window with no widgets and no actions.
    void deleteContents() {
        m_actions->disconnect();
        for (QWidget* child : this->template findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            // A main window's layout owns the tab bars and separators of its docks, and uses them again.
            if (!child->inherits("QTabBar") && child->objectName() != "qt_qmainwindow_extended_splitter")
                delete child;
        }
        m_actions.emplace(*this, m_workspace);
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowDeactivate)
            m_workspace.play.pause();
        return Window::event(event);
    }

private:
    Workspace m_workspace;
    std::optional<ActionSet> m_actions{std::in_place, *this, m_workspace};
};

} // namespace garden
