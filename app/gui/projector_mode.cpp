#include "app/gui/projector_mode.h"

#include "app/gui/main_window.h"
#include "editor/ui/board/board_area.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/dock.h"

#include <QMenuBar>
#include <QStatusBar>

namespace garden {

ProjectorMode::ProjectorMode(MainWindow& window, QWidget& toolBar) : m_window(window), m_toolBar(toolBar) {
    connect(&window.workspace().view, &ViewState::changed, this, &ProjectorMode::follow);
}

void ProjectorMode::follow() {
    const bool on = m_window.workspace().view->projector;
    if (on != m_layout.isEmpty())
        return;
    if (on)
        enter();
    else
        leave();
    m_window.menuBar()->setVisible(!on);
    m_window.statusBar()->setVisible(!on);
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
    m_window.boardArea().setFocus();
}

void ProjectorMode::enter() {
    m_layout = m_window.saveState();
    for (Dock* dock : m_window.docks().all())
        dock->hide();
    m_toolBar.hide();
    // A touch screen has no way to pan, so the whole board must show.
    m_window.boardArea().view().zoomToFit();

    ToolController& tools = m_window.workspace().tools;
    m_brush = tools.brush();
    m_tool = tools.tool();
    m_mirror = tools.mirror();
    m_playOptions = m_window.workspace().play.options();
    tools.setMirror(Mirror::None);
    tools.setTool(Tool::Point);
}

void ProjectorMode::leave() {
    m_window.restoreState(std::exchange(m_layout, {}));
    m_window.docks().showInspectorInPlay();
    m_window.docks().fitToWindow();

    Workspace& workspace = m_window.workspace();
    workspace.tools.setMirror(m_mirror);
    workspace.tools.setBrush(m_brush);
    workspace.tools.setTool(m_tool);
    // The game that is under way must not set off by surprise.
    if (workspace.play.options().onlyWhenSteered != m_playOptions.onlyWhenSteered)
        workspace.play.pause();
    workspace.play.setOption(&PlayOptions::speedPercent, m_playOptions.speedPercent);
    workspace.play.setOption(&PlayOptions::onlyWhenSteered, m_playOptions.onlyWhenSteered);
    // Stopping also forgets a faulty clock that was chosen but never played with.
    if (!workspace.play.isActive())
        workspace.play.stop();
}

} // namespace garden
