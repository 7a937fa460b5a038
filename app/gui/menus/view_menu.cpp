#include "app/gui/menus/menus.h"

#include "app/gui/dock_layout.h"
#include "app/gui/main_window.h"
#include "editor/messages/text.h"
#include "editor/widgets/docks/dock.h"
#include "editor/widgets/look/look.h"

#include <QMenuBar>

namespace garden {

namespace {

void addLookMenu(QMenu* menu, Actions& actions) {
    const auto addLook = [&](const char* name, const QString& text, std::optional<Look> look) {
        actions.add(menu, {.name = name,
                           .text = text,
                           .run = [look] { chooseLook(look); },
                           .isChecked = [look] { return chosenLook() == look; }});
    };
    addLook("lookSystem", Text::tr("Like the &System"), std::nullopt);
    addLook("lookLight", Text::tr("&Light"), Look::Light);
    addLook("lookDark", Text::tr("&Dark"), Look::Dark);
    addLook("lookHighContrast", Text::tr("&High Contrast"), Look::HighContrast);
}

} // namespace

void addViewMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&View"));
    Actions& actions = window.commands();

    addLookMenu(menu->addMenu(Text::tr("&Look")), actions);
    menu->addSeparator();
    for (const Dock* dock : window.docks().all())
        menu->addAction(dock->toggleViewAction());
    actions.add(menu, {"resetLayout", Text::tr("&Reset Layout"), [&] { window.docks().reset(); }});
}

} // namespace garden
