#include "app/gui/tool_bar.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace garden {
namespace {

/// Its tools give up their labels before Play or Export Pack would be pushed out.
class FittingToolBar : public QToolBar {
public:
    using QToolBar::QToolBar;

    void label(QToolButton* button) { m_labelled << button; }
    /// Room is kept for it, so that the tools stay put when play starts.
    void keepRoomFor(QWidget* button) { m_comesWithPlay = button; }

protected:
    void resizeEvent(QResizeEvent* event) override {
        showLabels(true);
        // Resume is a longer word than Play.
        const int kept = m_comesWithPlay->isHidden() ? m_comesWithPlay->sizeHint().width() * 4 / 3 : 0;
        showLabels(sizeHint().width() + kept <= width());
        QToolBar::resizeEvent(event);
    }

private:
    void showLabels(bool shown) {
        for (QToolButton* button : std::as_const(m_labelled)) {
            button->setToolButtonStyle(shown ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            button->parentWidget()->layout()->invalidate();
            button->parentWidget()->updateGeometry();
        }
        layout()->invalidate();
    }

    QList<QToolButton*> m_labelled;
    QWidget* m_comesWithPlay = nullptr;
};

QToolButton* labelledButton(FittingToolBar& bar, QAction* action) {
    QToolButton* button = actionButton(action);
    button->setObjectName(action->objectName() + "Button");
    button->setIconSize(bar.iconSize());
    bar.label(button);
    return button;
}

/// One button for the kind of rectangle that was chosen last, and an arrow for the other.
QWidget* makeRectangleButtons(FittingToolBar& bar, const Actions& actions) {
    auto* menu = new QMenu(Text::tr("Outline or filled"), &bar);
    menu->setObjectName("rectangleMenu");
    menu->addActions({actions.named("rectangle"), actions.named("block")});
    QToolButton* button = labelledButton(bar, actions.named("rectangle"));
    for (QAction* action : menu->actions()) {
        QObject::connect(action, &QAction::toggled, button, [button, action](bool isChosen) {
            if (!isChosen)
                return;
            button->removeAction(button->defaultAction());
            button->setDefaultAction(action);
        });
    }
    return joinedButtons(button, menuButton(menu, themedIcon("unfolded")));
}

QPushButton* iconButton(QAction* action, const char* role, const QIcon& icon) {
    QPushButton* button = actionPushButton(action, role);
    button->setIcon(icon);
    return button;
}

QWidget* makeExportButtons(const Actions& actions) {
    QAction* others = actions.named("export");
    QPushButton* arrow = iconButton(others, "rightHalf", themedIcon("unfolded"));
    arrow->setAccessibleName(others->iconText());
    arrow->setText({});
    arrow->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QWidget* buttons =
        joinedButtons(iconButton(actions.named("exportPack"), "leftHalf", themedIcon("export")), arrow);
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return buttons;
}

} // namespace

QToolBar* makeToolBar(MainWindow& window) {
    auto* bar = new FittingToolBar(Text::tr("Toolbar"));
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
    for (const char* name : {"brush", "line"})
        bar->addWidget(labelledButton(*bar, actions.named(name)));
    bar->addWidget(makeRectangleButtons(*bar, actions));
    for (const char* name : {"fill", "select"})
        bar->addWidget(labelledButton(*bar, actions.named(name)));
    bar->addSeparator();
    QToolButton* mirror = menuButton(window.findChild<QMenu*>("mirrorMenu"), themedIcon("mirror"));
    mirror->setText(Text::tr("Mirror"));
    mirror->setCheckable(true);
    // In newer Qt, the click that opens the menu can also check the button.
    QObject::connect(mirror, &QToolButton::clicked, &actions, &Actions::refresh);
    bar->label(mirror);
    bar->addWidget(mirror);

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);

    const auto addPrimary = [&](const char* name, const char* icon) {
        return bar->addWidget(iconButton(actions.named(name), "primary", themedIcon(icon, &Theme::onAccent)));
    };
    QAction* play = addPrimary("playLevel", "play");
    QAction* resume = addPrimary("resume", "play");
    QAction* pause = addPrimary("pause", "pause");
    QAction* stop = bar->addWidget(iconButton(actions.named("stop"), "", themedIcon("stop")));
    bar->keepRoomFor(bar->widgetForAction(stop));
    bar->addWidget(makeExportButtons(actions));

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
