#pragma once

#include "editor/document/workspace.h"

#include <QAction>
#include <QKeySequence>

#include <functional>

class QMenu;

namespace garden {

struct ActionSpec {
    /// The action's objectName, for tests. It never changes with the language.
    const char* name;
    QString text;
    std::function<void()> run;
    QKeySequence shortcut = {};
    const char* icon = nullptr;
    /// It changes the document, so it is disabled while that is locked.
    bool edits = false;
    /// Asked again at each refresh().
    std::function<bool()> isEnabled = nullptr;
    /// Makes the action checkable.
    std::function<bool()> isChecked = nullptr;
};

/// The system's own, and the two that other systems have.
QList<QKeySequence> redoKeys();

/// A window's actions, kept enabled and checked as their specs say. Pending input is committed
/// before any of them runs.
class ActionSet : public QObject {
    Q_OBJECT
public:
    /// Shortcuts work throughout `window`, also when its menu bar is hidden.
    ActionSet(QWidget& window, Workspace& workspace);

    /// `menu` may be null.
    QAction* add(QMenu* menu, const ActionSpec& spec);
    QAction* addSwitch(QMenu* menu, const char* name, const QString& text, bool ViewOptions::*option);
    /// Refreshes now, and after each change of the workspace. Call it once the window is built, so that the
    /// widgets hear of a change first: an action's state may depend on theirs.
    void followWorkspace();
    void refresh();

signals:
    void refreshed();

private:
    QWidget& m_window;
    Workspace& m_workspace;
};

} // namespace garden
