#include "editor/ui/common/action_set.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QMenu>

namespace garden {

QList<QKeySequence> redoKeys() {
    QList<QKeySequence> all = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}) {
        if (!all.contains(QKeySequence(keys)))
            all << keys;
    }
    return all;
}

ActionSet::ActionSet(QWidget& window, Workspace& workspace)
    : QObject(&window), m_window(window), m_workspace(workspace) {}

QAction* ActionSet::add(QMenu* menu, const ActionSpec& spec) {
    auto* action = new QAction(this);
    setMenuText(*action, spec.text);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    action->setCheckable(spec.isChecked != nullptr);
    if (spec.icon != nullptr)
        action->setIcon(themedIcon(spec.icon));
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        QGuiApplication::inputMethod()->commit();
        m_workspace.document.commitPending();
        run();
        refresh();
    });
    connect(this, &ActionSet::refreshed, action,
            [this, action, edits = spec.edits, isEnabled = spec.isEnabled, isChecked = spec.isChecked] {
                action->setEnabled(!(edits && m_workspace.document.isLocked()) &&
                                   (!isEnabled || isEnabled()));
                action->setChecked(isChecked && isChecked());
            });
    m_window.addAction(action);
    if (menu != nullptr)
        menu->addAction(action);
    return action;
}

QAction* ActionSet::addSwitch(QMenu* menu, const char* name, const QString& text, bool ViewOptions::*option) {
    return add(menu, {.name = name,
                      .text = text,
                      .run = [this, option] { m_workspace.view.toggle(option); },
                      .isChecked = [this, option] { return (*m_workspace.view).*option; }});
}

void ActionSet::followWorkspace() {
    // This comes with every change of the level, and again when its diagnosis is ready.
    connect(&m_workspace.doctor, &DoctorRunner::currentChanged, this, &ActionSet::refresh);
    connect(&m_workspace.document.history(), &QUndoStack::indexChanged, this, &ActionSet::refresh);
    connect(&m_workspace.tools, &ToolController::toolChanged, this, &ActionSet::refresh);
    connect(&m_workspace.view, &ViewState::changed, this, &ActionSet::refresh);
    connect(&m_workspace.play, &PlayController::changed, this, &ActionSet::refresh);
    refresh();
}

void ActionSet::refresh() {
    emit refreshed();
}

} // namespace garden
