#include "app/gui/menus/menus.h"

#include "app/gui/main_window.h"
#include "editor/base/text.h"
#include "editor/document/treatments.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/waiting.h"
#include "editor/ui/doctor/doctor_report.h"
#include "editor/ui/doctor/fix_review.h"

#include <QMenuBar>
#include <QStatusBar>

namespace garden {
namespace {

void fixAllLevels(MainWindow& window) {
    Workspace& workspace = window.workspace();
    if (!awaitAllDiagnoses(window, workspace))
        return;
    const FixPlan plan = levelsToFix(workspace);
    if (plan.empty()) {
        window.statusBar()->showMessage(Text::tr("Every level can always be won. There is nothing to fix."),
                                        5000);
    } else if (const std::optional<FixPlan> agreed =
                   reviewFixes(window, plan, FixPurpose::FixAll, workspace.document.pack().pictures)) {
        fixLevels(workspace, *agreed);
        window.statusBar()->showMessage(
            Text::tr("Levels fixed: %1 of %2").arg(fixCountOf(*agreed)).arg(plan.size()), 5000);
    }
}

} // namespace

void addDoctorMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(Text::tr("&Doctor"));
    ActionSet& actions = window.actionSet();
    SharedActions& shared = window.sharedActions();
    Workspace& workspace = window.workspace();
    const auto hasVerdict = [&](Verdict verdict) {
        return [&, verdict] {
            return workspace.doctor.current() != nullptr && workspace.doctor.current()->verdict == verdict;
        };
    };
    const auto sort = [&] {
        if (awaitAllDiagnoses(window, workspace))
            sortByDifficulty(workspace);
    };
    shared.watch = actions.add(menu, {.name = "watch",
                                      .text = Text::tr("&Watch It Win"),
                                      .run = [&] { watchItWin(workspace); },
                                      .shortcut = Qt::CTRL | Qt::Key_F5,
                                      .icon = "play",
                                      .isEnabled = hasVerdict(Verdict::Fair)});
    QObject::connect(&actions, &ActionSet::refreshed, menu, [&shared, &workspace] {
        setMenuText(*shared.watch, workspace.document.level().isForTwo() ? Text::tr("&Watch a Round")
                                                                         : Text::tr("&Watch It Win"));
    });
    actions.add(menu, {.name = "showWhy",
                       .text = Text::tr("Show &Me Why"),
                       .run = [&] { showTrap(window, workspace, workspace.doctor.current()->findings); },
                       .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_F5,
                       .isEnabled = [&] { return canShowWhy(workspace); }});
    shared.fixAll = actions.add(menu, {.name = "fixAll",
                                       .text = Text::tr("&Fix All Levels…"),
                                       .run = [&] { fixAllLevels(window); },
                                       .edits = true});
    actions.add(
        menu,
        {.name = "sortLevels", .text = Text::tr("&Sort Levels by Difficulty"), .run = sort, .edits = true});

    menu->addSeparator();
    actions.addSwitch(menu, "hatchTraps", Text::tr("&Hatch the Traps"), &ViewOptions::hatchTraps);
    shared.showCrashes =
        actions.addSwitch(menu, "showCrashes", Text::tr("Show the &Crash Map"), &ViewOptions::showCrashes);
    shared.showCrashes->setIconText(Text::tr("Crash Map"));
    shared.showCrashes->setToolTip(Text::tr("Shows where a simulated beginner crashes"));
    actions.addSwitch(menu, "showLessonNotes", Text::tr("Show &Notes on Your Pupils' Own Game"),
                      &ViewOptions::showLessonNotes);
}

} // namespace garden
