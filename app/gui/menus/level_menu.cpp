#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "core/edit/reshaping.h"
#include "editor/messages/text.h"
#include "editor/state/level_list.h"
#include "editor/state/shipped_packs.h"
#include "editor/widgets/board/board_area.h"
#include "editor/widgets/dialogs/resize_dialog.h"
#include "editor/widgets/dialogs/surprise_dialog.h"

#include <QMenuBar>
#include <QStatusBar>

namespace garden {
namespace {

void addNewLevelMenu(MainWindow& window, QMenu* parent) {
    QMenu* menu = parent->addMenu(Text::tr("New &Level"));
    menu->setObjectName("newLevelMenu");
    menu->setToolTipsVisible(true);
    Workspace& workspace = window.workspace();
    const auto canAdd = [&] { return workspace.canEdit() && hasRoomForLevels(workspace.document); };
    int number = 0;
    for (const SharedLevel& preset : shippedPack("presets").levels) {
        const QByteArray name = "preset" + QByteArray::number(++number);
        window.commands()
            .add(menu, {name.constData(),
                        toQString(preset->name),
                        [&, preset] { addLevel(workspace.document, *preset); },
                        {},
                        nullptr,
                        canAdd})
            ->setToolTip(toQString(preset->hint));
    }
    menu->addSeparator();
    const auto surprise = [&] {
        SurpriseDialog dialog(&window);
        if (dialog.exec() == QDialog::Accepted)
            addLevel(workspace.document, *dialog.garden());
    };
    window.commands().add(menu, {"surprise", Text::tr("&Surprise Me…"), surprise, {}, nullptr, canAdd});
}

void addBoardActions(MainWindow& window, QMenu* menu) {
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    PackDocument& document = workspace.document;
    const auto canEdit = [&] { return workspace.canEdit(); };
    const auto resize = [&] {
        ResizeDialog dialog(&window, document.level());
        if (dialog.exec() == QDialog::Accepted)
            document.editLevel(Text::tr("Resize Board"),
                               [&](Level& level) { level = dialog.resizedLevel(); });
    };
    const auto addBorder = [&] {
        document.editLevel(Text::tr("Add Border"), [](Level& level) { level = withBorder(level); });
    };
    const auto removeBorder = [&] {
        document.editLevel(Text::tr("Remove Border"), [](Level& level) { level = withoutBorder(level); });
    };
    const auto shareRules = [&] {
        useRulesForAllLevels(document);
        window.statusBar()->showMessage(Text::tr("Every level now has these rules."), 4000);
    };
    actions.add(menu, {"turnStart",
                       Text::tr("&Turn the Snake\tT"),
                       [&] { workspace.tools.turnStart(); },
                       {},
                       nullptr,
                       canEdit});
    actions.add(menu, {"addBorder", Text::tr("Add &Border"), addBorder, {}, nullptr, canEdit});
    actions.add(menu, {"removeBorder", Text::tr("Re&move Border"), removeBorder, {}, nullptr, canEdit});
    actions.add(menu, {"resize", Text::tr("Resi&ze Board…"), resize, {}, nullptr, canEdit});
    actions.add(menu,
                {"rulesForAll", Text::tr("Use These &Rules for All Levels"), shareRules, {}, nullptr, [&] {
                     return workspace.canEdit() && document.pack().levelCount() > 1;
                 }});
}

} // namespace

void addLevelMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Level"));
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    PackDocument& document = workspace.document;
    const auto canEdit = [&] { return workspace.canEdit(); };
    const auto canAdd = [&] { return workspace.canEdit() && hasRoomForLevels(document); };
    const auto rename = [&] {
        workspace.play.stop();
        workspace.view.set(&ViewOptions::projector, false);
        window.board().beginRename();
    };

    actions
        .add(menu, {"addLevel", Text::tr("&Add Level"), [&] { addWalledGarden(document); },
                    Qt::CTRL | Qt::Key_L, "add", canAdd})
        ->setIconText(Text::tr("Add"));
    addNewLevelMenu(window, menu);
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
    addBoardActions(window, menu);
}

} // namespace garden
