#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/messages/text.h"
#include "editor/state/level_list.h"
#include "editor/widgets/board/board_area.h"

#include <QMenuBar>

namespace garden {

void addLevelMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Level"));
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    PackDocument& document = workspace.document;
    const auto canEdit = [&] { return workspace.canEdit(); };
    const auto canAdd = [&] { return workspace.canEdit() && hasRoomForLevels(document); };
    const auto rename = [&] {
        workspace.play.stop();
        window.board().beginRename();
    };

    actions
        .add(menu, {"addLevel", Text::tr("&Add Level"), [&] { addWalledGarden(document); },
                    Qt::CTRL | Qt::Key_L, "add", canAdd})
        ->setIconText(Text::tr("Add"));
    actions.add(menu, {"duplicateLevel", Text::tr("D&uplicate Level"), [&] { duplicateLevel(document); },
                       Qt::CTRL | Qt::Key_D, "copy", canAdd});
    actions.add(menu, {"renameLevel", Text::tr("Re&name Level"), rename, Qt::Key_F2, "rename", canEdit});
    actions.add(menu, {"moveLevelUp", Text::tr("Move Level U&p"),
                       [&] { moveLevel(document, document.levelIndex() - 1); }, Qt::CTRL | Qt::Key_PageUp,
                       "up", [&] { return workspace.canEdit() && document.levelIndex() > 0; }});
    actions.add(
        menu,
        {"moveLevelDown", Text::tr("Move Level D&own"),
         [&] { moveLevel(document, document.levelIndex() + 1); }, Qt::CTRL | Qt::Key_PageDown, "down",
         [&] { return workspace.canEdit() && document.levelIndex() + 1 < document.pack().levelCount(); }});
    actions.add(menu, {"deleteLevel",
                       Text::tr("&Delete Level"),
                       [&] { deleteLevel(document); },
                       {},
                       "delete",
                       [&] { return workspace.canEdit() && document.pack().levelCount() > 1; }});

    menu->addSeparator();
    actions.add(menu, {"turnStart",
                       Text::tr("&Turn the Snake\tT"),
                       [&] { workspace.tools.turnStart(); },
                       {},
                       nullptr,
                       canEdit});
}

} // namespace garden
