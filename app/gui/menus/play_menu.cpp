#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"

#include <QMenuBar>

namespace garden {

void addPlayMenu(MainWindow& window) {
    using Scope = PlayController::Scope;
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Play"));
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    PlayController& play = window.workspace().play;

    shared.playLevel = actions.add(
        menu, {"playLevel", Text::tr("Play &Level"), [&] { play.play(Scope::Level); }, Qt::Key_F5, "play"});
    shared.playLevel->setIconText(Text::tr("Play"));
    shared.playLevel->setToolTip(Text::tr("Play this level (Space or F5)"));
    actions.add(menu, {"playPack", Text::tr("Play &Whole Pack"), [&] { play.play(Scope::Pack); },
                       Qt::SHIFT | Qt::Key_F5});

    // Bare keys belong to the board, so the menu only names them. Opening a menu pauses by itself.
    menu->addSeparator();
    shared.pause =
        actions.add(nullptr, {.name = "pause",
                              .text = Text::tr("Pause"),
                              .run = [&] { play.pause(); },
                              .icon = "pause",
                              .isEnabled = [&] { return play.isActive() && play.session()->canPause(); }});
    shared.resume = actions.add(menu, {.name = "resume",
                                       .text = Text::tr("&Resume\tP"),
                                       .run = [&] { play.togglePause(); },
                                       .icon = "play",
                                       .isEnabled = [&] { return play.isPaused() && !play.isBlocked(); }});
    shared.resume->setIconText(Text::tr("Resume"));
    shared.stop = actions.add(menu, {.name = "stop",
                                     .text = Text::tr("&Stop\tEsc"),
                                     .run = [&] { play.stop(); },
                                     .icon = "stop",
                                     .isEnabled = [&] { return play.isActive(); }});
    shared.stop->setIconText(Text::tr("Stop"));
}

} // namespace garden
