#include "app/gui/dock_layout.h"

#include "app/gui/main_window.h"
#include "editor/widgets/board/board_area.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/docks/dock.h"
#include "editor/widgets/docks/doctor_panel.h"
#include "editor/widgets/docks/level_text_panel.h"
#include "editor/widgets/docks/levels_panel.h"
#include "editor/widgets/docks/tile_palette.h"

#include <QSettings>

namespace garden {

DockLayout::DockLayout(MainWindow& window) : QObject(&window), m_window(window) {
    Workspace& workspace = window.workspace();
    const Actions& actions = window.commands();
    const auto focusBoard = [&window] {
        window.activateWindow();
        window.board().setFocus();
    };

    auto* palette = new TilePalette(workspace);
    connect(palette, &TilePalette::picked, this, focusBoard);
    m_tiles = new Dock("tilesDock", tr("Tiles"), palette);

    auto* levels = new LevelsPanel(workspace, {actions.named("duplicateLevel"), actions.named("renameLevel"),
                                               actions.named("moveLevelUp"), actions.named("moveLevelDown"),
                                               actions.named("deleteLevel")});
    connect(levels, &LevelsPanel::picked, this, focusBoard);
    QToolButton* add = actionButton(actions.named("addLevel"), Qt::ToolButtonTextBesideIcon);
    add->setObjectName("addLevelButton");
    m_levels = new Dock("levelsDock", tr("Levels"), levels, add);

    QToolButton* copy = actionButton(actions.named("copyLevelText"), Qt::ToolButtonTextBesideIcon);
    copy->setObjectName("copyTextButton");
    m_text = new Dock("textDock", tr("Level text"), new LevelTextPanel(workspace), copy);
    m_doctor = new Dock("doctorDock", tr("Doctor"), new DoctorPanel(workspace));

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
    m_window.resizeDocks({m_levels, m_text}, {232, 310}, Qt::Horizontal);
    m_window.resizeDocks({m_text, m_doctor}, {300, 300}, Qt::Vertical);
}

void DockLayout::restore() {
    reset();
    m_window.restoreState(QSettings().value("window/layout").toByteArray());
}

void DockLayout::save() const {
    QSettings().setValue("window/layout", m_window.saveState());
}

void DockLayout::showTitles() {
    for (Dock* dock : all()) {
        const QList<QDockWidget*> others = m_window.tabifiedDockWidgets(dock);
        dock->setTabbed(!dock->isFloating() && std::ranges::any_of(others, &QDockWidget::isVisible));
    }
}

} // namespace garden
