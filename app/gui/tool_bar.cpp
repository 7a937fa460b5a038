#include "app/gui/tool_bar.h"

#include "app/gui/main_window.h"
#include "editor/messages/text.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/look/icons.h"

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

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);

    const auto addButton = [&](const char* name, const char* role, const QIcon& icon) {
        QAction* action = actions.named(name);
        QPushButton* button = quietButton(action->iconText(), name + QString("Button"), role);
        button->setIcon(icon);
        button->setToolTip(action->toolTip());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return bar->addWidget(button);
    };
    QAction* play = addButton("playLevel", "primary", themedIcon("play", &Theme::onAccent));
    QAction* resume = addButton("resume", "primary", themedIcon("play", &Theme::onAccent));
    QAction* pause = addButton("pause", "primary", themedIcon("pause", &Theme::onAccent));
    QAction* stop = addButton("stop", "", themedIcon("stop"));
    addButton("exportPack", "", themedIcon("export"));

    QObject::connect(&actions, &Actions::refreshed, bar, [=, &actions] {
        resume->setVisible(actions.named("resume")->isEnabled());
        pause->setVisible(actions.named("pause")->isEnabled());
        play->setVisible(!resume->isVisible() && !pause->isVisible());
        stop->setVisible(actions.named("stop")->isEnabled());
    });
    return bar;
}

} // namespace garden
