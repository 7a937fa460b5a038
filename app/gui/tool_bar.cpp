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
QWidget* makeRectangleButtons(FittingToolBar& bar, const SharedActions& actions) {
    auto* menu = new QMenu(Text::tr("Outline or filled"), &bar);
    menu->setObjectName("rectangleMenu");
    menu->addActions({actions.rectangle, actions.filledRectangle});
    QToolButton* button = labelledButton(bar, actions.rectangle);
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

QWidget* makeExportButtons(const SharedActions& actions) {
    QPushButton* arrow = iconButton(actions.otherExports, "rightHalf", themedIcon("unfolded"));
    arrow->setAccessibleName(actions.otherExports->iconText());
    arrow->setText({});
    arrow->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QWidget* buttons = joinedButtons(iconButton(actions.exportPack, "leftHalf", themedIcon("export")), arrow);
    buttons->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return buttons;
}

} // namespace

QToolBar* makeToolBar(MainWindow& window) {
    auto* bar = new FittingToolBar(Text::tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const SharedActions& actions = window.sharedActions();
    bar->addActions({actions.newPack, actions.open, actions.save});
    bar->addSeparator();
    bar->addActions({actions.undo, actions.redo});
    bar->addSeparator();
    bar->addWidget(labelledButton(*bar, actions.brush));
    bar->addWidget(labelledButton(*bar, actions.line));
    bar->addWidget(makeRectangleButtons(*bar, actions));
    bar->addWidget(labelledButton(*bar, actions.fill));
    bar->addWidget(labelledButton(*bar, actions.select));
    bar->addSeparator();
    QToolButton* mirror = menuButton(actions.mirrorMenu, themedIcon("mirror"));
    mirror->setText(Text::tr("Mirror"));
    mirror->setCheckable(true);
    // In newer Qt, the click that opens the menu can also check the button.
    QObject::connect(mirror, &QToolButton::clicked, &window.actionSet(), &ActionSet::refresh);
    bar->label(mirror);
    bar->addWidget(mirror);

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(space);

    const auto addPrimary = [&](QAction* action, const char* icon) {
        return bar->addWidget(iconButton(action, "primary", themedIcon(icon, &Theme::onAccent)));
    };
    QAction* play = addPrimary(actions.playLevel, "play");
    QAction* resume = addPrimary(actions.resume, "play");
    QAction* pause = addPrimary(actions.pause, "pause");
    QAction* stop = bar->addWidget(iconButton(actions.stop, "", themedIcon("stop")));
    bar->keepRoomFor(bar->widgetForAction(stop));
    bar->addWidget(makeExportButtons(actions));

    QObject::connect(&window.actionSet(), &ActionSet::refreshed, bar,
                     [=, &actions, &workspace = window.workspace()] {
                         mirror->setEnabled(!workspace.document.isLocked());
                         mirror->setChecked(workspace.tools.mirror() != Mirror::None);
                         resume->setVisible(workspace.play.isPaused());
                         pause->setVisible(actions.pause->isEnabled());
                         play->setVisible(!resume->isVisible() && !pause->isVisible());
                         stop->setVisible(actions.stop->isEnabled());
                     });
    return bar;
}

} // namespace garden
