#include "app/gui/actions.h"

#include "editor/document/pack_document.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QMenu>

namespace garden {

Actions::Actions(QWidget& window, PackDocument& document)
    : QObject(&window), m_window(window), m_document(document) {}

QAction* Actions::add(QMenu* menu, const ActionSpec& spec) {
    auto* action = new QAction(this);
    setMenuText(*action, spec.text);
    action->setObjectName(spec.name);
    action->setShortcut(spec.shortcut);
    action->setCheckable(spec.isChecked != nullptr);
    if (spec.icon != nullptr)
        action->setIcon(themedIcon(spec.icon));
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        QGuiApplication::inputMethod()->commit();
        m_document.commitPending();
        run();
        refresh();
    });
    connect(this, &Actions::refreshed, action,
            [this, action, edits = spec.edits, isEnabled = spec.isEnabled, isChecked = spec.isChecked] {
                action->setEnabled(!(edits && m_document.isLocked()) && (!isEnabled || isEnabled()));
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
