#include "app/gui/menus/menus.h"

#include "app/gui/doctor_wait.h"
#include "app/gui/main_window.h"
#include "editor/messages/text.h"
#include "editor/state/treatments.h"

#include <QMenuBar>
#include <QStatusBar>

namespace garden {

void addDoctorMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Doctor"));
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    const auto isFair = [&] {
        return workspace.doctor.current() != nullptr && workspace.doctor.current()->verdict == Verdict::Fair;
    };
    const auto fixAll = [&] {
        if (!awaitAllDiagnoses(window, workspace))
            return;
        const int changed = fixLevels(workspace, workspace.document.pack().levels);
        window.statusBar()->showMessage(changed == 0
                                            ? Text::tr("There was nothing that the Doctor could fix.")
                                            : Text::tr("Levels fixed: %1").arg(changed),
                                        5000);
    };
    const auto sort = [&] {
        if (awaitAllDiagnoses(window, workspace))
            sortByDifficulty(workspace);
    };
    actions.add(menu, {.name = "watch",
                       .text = Text::tr("&Watch It Win"),
                       .run = [&] { watchItWin(workspace); },
                       .shortcut = Qt::CTRL | Qt::Key_F5,
                       .icon = "play",
                       .isEnabled = isFair});
    actions.add(menu, {.name = "fixAll", .text = Text::tr("&Fix All Levels"), .run = fixAll, .edits = true});
    actions.add(
        menu,
        {.name = "sortLevels", .text = Text::tr("&Sort Levels by Difficulty"), .run = sort, .edits = true});

    menu->addSeparator();
    const auto addSwitch = [&](const char* name, const QString& text, bool ViewOptions::*option) {
        return actions.add(menu, {.name = name,
                                  .text = text,
                                  .run = [&, option] { workspace.view.toggle(option); },
                                  .isChecked = [&, option] { return (*workspace.view).*option; }});
    };
    addSwitch("hatchTraps", Text::tr("&Hatch the Traps"), &ViewOptions::hatchTraps);
    QAction* crashes =
        addSwitch("showCrashes", Text::tr("Show Where a Beginner &Crashes"), &ViewOptions::showCrashes);
    crashes->setIconText(Text::tr("Crash Map"));
    crashes->setToolTip(Text::tr("Where a simulated beginner crashes. A larger spot means more crashes."));
    addSwitch("showLessonNotes", Text::tr("Show &Notes on Pupils' Code"), &ViewOptions::showLessonNotes);
}

} // namespace garden
