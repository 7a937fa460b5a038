#include "app/gui/dock_layout.h"

#include "app/gui/main_window.h"
#include "editor/base/settings.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/dock.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/doctor/doctor_panel.h"
#include "editor/ui/levels/level_text_panel.h"
#include "editor/ui/levels/levels_panel.h"
#include "editor/ui/levels/rules_panel.h"
#include "editor/ui/levels/tile_palette.h"
#include "editor/ui/play/inspector_panel.h"

namespace garden {

DockLayout::DockLayout(MainWindow& window) : m_window(window) {
    Workspace& workspace = window.workspace();
    const SharedActions& actions = window.sharedActions();

    auto* palette = new TilePalette(workspace);
    m_tiles = new Dock("tilesDock", tr("Tiles"), palette, palette->makeMoreButton());

    auto* levels = new LevelsPanel(
        workspace,
        {actions.duplicateLevel, actions.renameLevel, actions.moveLevelUp, actions.moveLevelDown,
         actions.deleteLevel},
        {actions.copyLevels, actions.pasteAsNewLevel, actions.exportLevels, actions.selectAllLevels});
    // Add makes a walled garden in one click, and the arrow beside it offers the other kinds.
    QToolButton* add = actionButton(actions.addLevel, Qt::ToolButtonTextBesideIcon);
    add->setObjectName("addLevelButton");
    m_levels = new Dock("levelsDock", tr("Levels"), levels,
                        joinedButtons(add, menuButton(actions.newLevelMenu, themedIcon("unfolded"))));

    actions.copyAsText->setIcon(themedIcon("copy"));
    actions.copyAsText->setIconText(tr("Copy"));
    QToolButton* copy = actionButton(actions.copyAsText, Qt::ToolButtonTextBesideIcon);
    copy->setObjectName("copyTextButton");
    m_text = new Dock("textDock", tr("Level text"), new LevelTextPanel(workspace), copy);
    m_doctor = new Dock("doctorDock", tr("Doctor"),
                        new DoctorPanel(workspace, {actions.watch, actions.showCrashes, actions.fixAll}));
    m_rules = new Dock("rulesDock", tr("Rules"), [&workspace, &actions] {
        return new RulesPanel(workspace, actions.resize, actions.rulesForAll);
    });
    m_inspector = new Dock("inspectorDock", tr("Inspector"), [this, &workspace] {
        auto* inspector = new InspectorPanel(workspace);
        inspector->setInView(true);
        connect(m_inspector, &Dock::visibilityChanged, inspector, &InspectorPanel::setInView);
        return inspector;
    });
    connect(&workspace.play, &PlayController::changed, this, [this, &workspace] {
        if (std::exchange(m_wasPlaying, workspace.play.isActive()) != workspace.play.isActive())
            showInspectorInPlay();
    });

    connect(&workspace.view, &ViewState::levelTextWanted, this, [this] { visit(*m_text); });

    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    for (const Dock* dock : all())
        connect(dock, &Dock::visibilityChanged, this, &DockLayout::showTitles, Qt::QueuedConnection);
}

void DockLayout::reset() {
    for (Dock* dock : all()) {
        m_window.removeDockWidget(dock);
        m_window.addDockWidget(
            dock == m_tiles || dock == m_levels ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
        dock->setFloating(false);
        dock->show();
    }
    m_window.tabifyDockWidget(m_doctor, m_rules);
    m_window.tabifyDockWidget(m_rules, m_inspector);
    m_doctor->raise();
    showInspectorInPlay();
    setUsualWidths();
    m_window.resizeDocks({m_text, m_doctor}, {290, 310}, Qt::Vertical);
}

void DockLayout::restore() {
    reset();
    m_window.restoreState(settings::dockLayout.get());
    showInspectorInPlay();
    m_isNarrow = settings::dockLayoutIsNarrow.get();
    fitToWindow();
}

void DockLayout::fitToWindow() {
    if (m_isNarrow != isWindowNarrow() && !m_window.workspace().view->projector)
        setUsualWidths();
}

bool DockLayout::isWindowNarrow() const {
    return m_window.width() < 1200;
}

void DockLayout::setUsualWidths() {
    m_isNarrow = isWindowNarrow();
    m_window.resizeDocks({m_levels, m_text}, m_isNarrow ? QList{196, 248} : QList{232, 310}, Qt::Horizontal);
}

void DockLayout::save() const {
    settings::dockLayout.set(m_window.saveState());
    settings::dockLayoutIsNarrow.set(m_isNarrow);
}

void DockLayout::visit(Dock& dock) const {
    dock.show();
    dock.raise();
    dock.activateWindow();
    for (QWidget* control : dock.widget()->findChildren<QWidget*>()) {
        if (control->isEnabled() && control->isVisible() && (control->focusPolicy() & Qt::TabFocus) != 0) {
            control->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void DockLayout::showInspectorInPlay() {
    const Workspace& workspace = m_window.workspace();
    m_inspector->toggleViewAction()->setEnabled(workspace.play.isActive());
    if (workspace.view->projector)
        return;
    if (workspace.play.isActive()) {
        m_rulesWereInFront = !m_rules->visibleRegion().isEmpty();
        m_inspector->show();
        // A trap is shown beside the Doctor's words about it.
        (workspace.play.shownTrap() ? m_doctor : m_inspector)->raise();
    } else if (!m_inspector->isHidden()) {
        m_inspector->hide();
        (m_rulesWereInFront ? m_rules : m_doctor)->raise();
    }
}

void DockLayout::showTitles() {
    for (Dock* dock : all()) {
        const QList<QDockWidget*> others = m_window.tabifiedDockWidgets(dock);
        dock->setTabbed(!dock->isFloating() && std::ranges::any_of(others, &QDockWidget::isVisible));
    }
}

} // namespace garden
