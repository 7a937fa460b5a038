#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "core/edit/reshaping.h"
#include "editor/base/text.h"
#include "editor/document/level_list.h"
#include "editor/packs/shipped_packs.h"
#include "editor/ui/board/board_area.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/files/unfinished_question.h"
#include "editor/ui/levels/resize_dialog.h"
#include "editor/ui/levels/surprise_dialog.h"

#include <QMenuBar>
#include <QStatusBar>

namespace garden {
namespace {

QMenu* addNewLevelMenu(MainWindow& window, QMenu* parent) {
    QMenu* menu = parent->addMenu(Text::tr("New &Level"));
    menu->setObjectName("newLevelMenu");
    menu->setToolTipsVisible(true);
    Workspace& workspace = window.workspace();
    const auto hasRoom = [&] { return hasRoomForLevels(workspace.document); };
    int number = 0;
    for (const SharedLevel& preset : shippedPack("presets").levels) {
        const QByteArray name = "preset" + QByteArray::number(++number);
        window.actionSet()
            .add(menu, {.name = name.constData(),
                        .text = toQString(preset->name),
                        .run = [&, preset] { addInSameScenery(workspace.document, *preset); },
                        .edits = true,
                        .isEnabled = hasRoom})
            ->setToolTip(toQString(preset->hint));
    }
    menu->addSeparator();
    const auto surprise = [&] {
        SurpriseDialog dialog(&window, workspace.document.level(), workspace.document.pack().pictures);
        if (dialog.exec() != QDialog::Accepted)
            return;
        if (dialog.changesOwn())
            workspace.document.editLevel(Text::tr("Place Food"),
                                         [&](Level& level) { level = *dialog.garden(); });
        else
            addLevel(workspace.document, *dialog.garden());
    };
    window.actionSet().add(menu, {.name = "surprise",
                                  .text = Text::tr("&Surprise Me…"),
                                  .run = surprise,
                                  .edits = true,
                                  .isEnabled = hasRoom});
    menu->addAction(window.sharedActions().addLevels);
    return menu;
}

void addSelectionActions(MainWindow& window, QMenu* menu) {
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    PackDocument& document = window.workspace().document;
    const auto add = [&](const ActionSpec& spec, const QString& forSeveral) {
        QAction* action = actions.add(menu, spec);
        QObject::connect(&actions, &ActionSet::refreshed, action, [=, &document, forOne = spec.text] {
            setMenuText(*action, document.selection().count() == 1 ? forOne : forSeveral);
        });
        return action;
    };
    const auto duplicate = [&] {
        if (confirmUnfinishedText(window, window.workspace(), LevelUse::Copy, document.selectedLevels()))
            duplicateLevels(document);
    };
    shared.duplicateLevel =
        add({.name = "duplicateLevel",
             .text = Text::tr("D&uplicate Level"),
             .run = duplicate,
             .shortcut = Qt::CTRL | Qt::Key_D,
             .icon = "copy",
             .edits = true,
             .isEnabled = [&] { return hasRoomForLevels(document, document.selection().count()); }},
            Text::tr("D&uplicate Levels"));
    shared.moveLevelUp = add({.name = "moveLevelUp",
                              .text = Text::tr("Move Level U&p"),
                              .run = [&] { nudgeLevels(document, -1); },
                              .shortcut = Qt::CTRL | Qt::Key_PageUp,
                              .icon = "up",
                              .edits = true,
                              .isEnabled = [&] { return canNudgeLevels(document, -1); }},
                             Text::tr("Move Levels U&p"));
    shared.moveLevelDown = add({.name = "moveLevelDown",
                                .text = Text::tr("Move Level D&own"),
                                .run = [&] { nudgeLevels(document, 1); },
                                .shortcut = Qt::CTRL | Qt::Key_PageDown,
                                .icon = "down",
                                .edits = true,
                                .isEnabled = [&] { return canNudgeLevels(document, 1); }},
                               Text::tr("Move Levels D&own"));
    shared.deleteLevel =
        add({.name = "deleteLevel",
             .text = Text::tr("&Delete Level"),
             .run = [&] { deleteLevels(document); },
             .icon = "delete",
             .edits = true,
             .isEnabled = [&] { return document.selection().count() < document.pack().levelCount(); }},
            Text::tr("&Delete Levels"));
    shared.copyLevels = add({"copyLevels", Text::tr("&Copy Level"), [&] { copySelectedLevels(window); }},
                            Text::tr("&Copy Levels"));
    shared.exportLevels =
        add({"exportLevels", Text::tr("&Export Level…"), [&] { window.exports().exportSelection(); }},
            Text::tr("&Export Levels…"));
    shared.selectAllLevels =
        actions.add(menu, {"selectAllLevels", Text::tr("&Select All Levels"),
                           [&] { selectAllLevels(document); }, Qt::CTRL | Qt::SHIFT | Qt::Key_A});
}

void addBoardActions(MainWindow& window, QMenu* menu) {
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    Workspace& workspace = window.workspace();
    PackDocument& document = workspace.document;
    const auto resize = [&] {
        ResizeDialog dialog(&window, document.level(), document.pack().pictures);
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
    actions.add(menu, {.name = "turnStart",
                       .text = Text::tr("&Turn the Snake\tT"),
                       .run = [&] { workspace.tools.turnStart(); },
                       .edits = true});
    actions.add(menu,
                {.name = "addBorder", .text = Text::tr("Add &Border"), .run = addBorder, .edits = true});
    actions.add(
        menu,
        {.name = "removeBorder", .text = Text::tr("Re&move Border"), .run = removeBorder, .edits = true});
    shared.resize = actions.add(
        menu, {.name = "resize", .text = Text::tr("Resi&ze Board…"), .run = resize, .edits = true});
    shared.rulesForAll = actions.add(menu, {.name = "rulesForAll",
                                            .text = Text::tr("Use These &Rules for All Levels"),
                                            .run = shareRules,
                                            .edits = true,
                                            .isEnabled = [&] { return document.pack().levelCount() > 1; }});
}

} // namespace

void addLevelMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Level"));
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    Workspace& workspace = window.workspace();
    PackDocument& document = workspace.document;
    const auto hasRoom = [&] { return hasRoomForLevels(document); };
    const auto rename = [&] {
        workspace.play.stop();
        workspace.view.set(&ViewOptions::projector, false);
        window.boardArea().beginRename();
    };

    shared.addLevel = actions.add(menu, {.name = "addLevel",
                                         .text = Text::tr("&Add Level"),
                                         .run = [&] { addWalledGarden(document); },
                                         .shortcut = Qt::CTRL | Qt::Key_L,
                                         .icon = "add",
                                         .edits = true,
                                         .isEnabled = hasRoom});
    shared.addLevel->setIconText(Text::tr("Add"));
    shared.newLevelMenu = addNewLevelMenu(window, menu);
    shared.renameLevel = actions.add(menu, {.name = "renameLevel",
                                            .text = Text::tr("Re&name Level"),
                                            .run = rename,
                                            .shortcut = Qt::Key_F2,
                                            .icon = "rename",
                                            .edits = true});

    menu->addSeparator();
    addSelectionActions(window, menu);
    menu->addSeparator();
    addBoardActions(window, menu);
}

} // namespace garden
