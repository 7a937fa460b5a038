#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"

#include <QMenuBar>

namespace garden {

void addPlayMenu(MainWindow& window) {
    using Scope = PlayController::Scope;
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Play"));
    Actions& actions = window.commands();
    PlayController& play = window.workspace().play;

    QAction* level = actions.add(
        menu, {"playLevel", Text::tr("Play &Level"), [&] { play.play(Scope::Level); }, Qt::Key_F5, "play"});
    level->setIconText(Text::tr("Play"));
    level->setToolTip(Text::tr("Play this level (Space or F5)"));
    actions.add(menu, {"playPack", Text::tr("Play &Whole Pack"), [&] { play.play(Scope::Pack); },
                       Qt::SHIFT | Qt::Key_F5});

    // Bare keys belong to the board, so the menu only names them. Opening a menu pauses by itself.
    menu->addSeparator();
    actions.add(nullptr, {.name = "pause",
                          .text = Text::tr("Pause"),
                          .run = [&] { play.pause(); },
                          .icon = "pause",
                          .isEnabled = [&] { return play.isActive() && play.session()->canPause(); }});
    actions
        .add(menu, {.name = "resume",
                    .text = Text::tr("&Resume\tP"),
                    .run = [&] { play.togglePause(); },
                    .icon = "play",
                    .isEnabled = [&] { return play.isPaused() && !play.isBlocked(); }})
        ->setIconText(Text::tr("Resume"));
    actions
        .add(menu, {.name = "stop",
                    .text = Text::tr("&Stop\tEsc"),
                    .run = [&] { play.stop(); },
                    .icon = "stop",
                    .isEnabled = [&] { return play.isActive(); }})
        ->setIconText(Text::tr("Stop"));
}

} // namespace garden
