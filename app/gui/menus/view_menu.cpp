#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "app/gui/menus/language_menu.h"
#include "editor/base/text.h"
#include "editor/ui/board/board_area.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/dock.h"
#include "editor/ui/common/look.h"

#include <QMenuBar>

namespace garden {

namespace {

void addLookMenu(QMenu* menu, ActionSet& actions) {
    const auto addLook = [&](const char* name, const QString& text, std::optional<Look> look) {
        actions.add(menu, {.name = name,
                           .text = text,
                           .run = [look] { chooseLook(look); },
                           .isChecked = [look] { return currentLook() == look; }});
    };
    addLook("lookSystem", Text::tr("Like the &System"), std::nullopt);
    addLook("lookLight", Text::tr("&Light"), Look::Light);
    addLook("lookDark", Text::tr("&Dark"), Look::Dark);
    addLook("lookHighContrast", Text::tr("&High Contrast"), Look::HighContrast);
}

} // namespace

void addViewMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&View"));
    ActionSet& actions = window.actionSet();
    ViewState& view = window.workspace().view;
    BoardView& board = window.boardArea().view();

    actions.addSwitch(menu, "smoothPlay", Text::tr("&Smooth Play"), &ViewOptions::smoothPlay);
    menu->addSeparator();
    actions.add(menu, {"zoomIn", Text::tr("Zoom &In"), [&] { board.zoomBy(1.5); }})
        ->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    actions.add(menu,
                {"zoomOut", Text::tr("Zoom &Out"), [&] { board.zoomBy(1 / 1.5); }, QKeySequence::ZoomOut});
    actions.add(menu,
                {"zoomToFit", Text::tr("&Whole Board"), [&] { board.zoomToFit(); }, Qt::CTRL | Qt::Key_0});
    menu->addSeparator();
    addLookMenu(menu->addMenu(Text::tr("&Look")), actions);
    addLanguageMenu(window, *menu);
    QMenu* panels = menu->addMenu(Text::tr("P&anels"));
    QMenu* goTo = menu->addMenu(Text::tr("&Go To"));
    actions.add(goTo,
                {"goToBoard", Text::tr("Go to the Board"), [&] { emit view.boardWanted(); }, Qt::Key_F6});
    int key = Qt::Key_1;
    for (Dock* dock : window.docks().all()) {
        panels->addAction(dock->toggleViewAction());
        const QByteArray name = "goTo-" + dock->objectName().toLatin1();
        actions.add(
            goTo,
            {.name = name.constData(),
             .text = Text::tr("Go to %1").arg(dock->windowTitle()),
             .run = [&, dock] { window.docks().visit(*dock); },
             .shortcut = Qt::CTRL | static_cast<Qt::Key>(key++),
             .isEnabled = [&, dock] { return !view->projector && dock->toggleViewAction()->isEnabled(); }});
    }
    actions.add(menu, {"resetLayout", Text::tr("&Reset Layout"), [&] { window.docks().reset(); }});
}

} // namespace garden
