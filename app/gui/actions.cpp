#include "app/gui/actions.h"

#include "editor/widgets/look/icons.h"

#include <QMenu>

namespace garden {

Actions::Actions(QWidget& window) : QObject(&window), m_window(window) {}

QAction* Actions::add(QMenu* menu, const ActionSpec& spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    action->setCheckable(spec.isChecked != nullptr);
    if (spec.icon != nullptr)
        action->setIcon(themedIcon(spec.icon));
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        run();
        refresh();
    });
    connect(this, &Actions::refreshed, action,
            [action, isEnabled = spec.isEnabled, isChecked = spec.isChecked] {
                action->setEnabled(!isEnabled || isEnabled());
                action->setChecked(isChecked && isChecked());
            });
    m_window.addAction(action);
    if (menu != nullptr)
        menu->addAction(action);
    return action;
}

QAction* Actions::named(const char* name) const {
    return findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

void Actions::refresh() {
    emit refreshed();
}

} // namespace garden
