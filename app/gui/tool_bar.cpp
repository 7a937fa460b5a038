#include "app/gui/tool_bar.h"

#include "app/gui/main_window.h"
#include "editor/messages/text.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/look/icons.h"

#include <QMenu>
#include <QToolBar>

namespace garden {

QToolBar* makeToolBar(MainWindow& window) {
    auto* bar = new QToolBar(Text::tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const Actions& actions = window.commands();
    for (const char* name : {"new", "open", "save"})
        bar->addAction(actions.named(name));
    bar->addSeparator();
    for (const char* name : {"undo", "redo"})
        bar->addAction(actions.named(name));
    bar->addSeparator();
    for (const char* name : {"brush", "line", "rectangle", "block", "fill", "select"}) {
        bar->addAction(actions.named(name));
        auto* button = static_cast<QToolButton*>(bar->widgetForAction(actions.named(name)));
        button->setObjectName(name + QString("Button"));
        // The filled rectangle's picture says enough beside its labelled twin.
        if (button->objectName() != "blockButton")
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar->addSeparator();
    QToolButton* mirror = menuButton(window.findChild<QMenu*>("mirrorMenu"), themedIcon("mirror"));
    mirror->setText(Text::tr("Mirror"));
    mirror->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    mirror->setCheckable(true);
    bar->addWidget(mirror);

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);

    const auto addButton = [&](const char* name, const char* role, const QIcon& icon) {
        QPushButton* button = actionPushButton(actions.named(name), role);
        button->setIcon(icon);
        return bar->addWidget(button);
    };
    QAction* play = addButton("playLevel", "primary", themedIcon("play", &Theme::onAccent));
    QAction* resume = addButton("resume", "primary", themedIcon("play", &Theme::onAccent));
    QAction* pause = addButton("pause", "primary", themedIcon("pause", &Theme::onAccent));
    QAction* stop = addButton("stop", "", themedIcon("stop"));
    addButton("exportPack", "", themedIcon("export"));

    QObject::connect(&actions, &Actions::refreshed, bar, [=, &actions, &workspace = window.workspace()] {
        mirror->setEnabled(!workspace.document.isLocked());
        mirror->setChecked(workspace.tools.mirror() != Mirror::None);
        resume->setVisible(workspace.play.isPaused());
        pause->setVisible(actions.named("pause")->isEnabled());
        play->setVisible(!resume->isVisible() && !pause->isVisible());
        stop->setVisible(actions.named("stop")->isEnabled());
    });
    return bar;
}

} // namespace garden
