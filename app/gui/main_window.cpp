#include "app/gui/main_window.h"

#include "app/gui/dock_layout.h"
#include "app/gui/menus/menus.h"
#include "app/gui/projector_mode.h"
#include "app/gui/status_line.h"
#include "app/gui/tool_bar.h"
#include "editor/base/settings.h"
#include "editor/packs/shipped_packs.h"
#include "editor/ui/board/board_area.h"
#include "editor/ui/common/dropped_files.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/files/unfinished_question.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace garden {

MainWindow::MainWindow() {
    m_workspace.document.reset(shippedPack("starter"));
    setAcceptDrops(true);
    if (!restoreGeometry(settings::windowGeometry.get()))
        resize(QSize(1366, 740).boundedTo(screen()->availableSize() - QSize(0, 40)));
    build();

    connect(&m_workspace.document, &PackDocument::modifiedChanged, this, &MainWindow::showTitle);
    connect(&m_files, &FileController::fileChanged, this, &MainWindow::showTitle);
    connect(&m_workspace.play, &PlayController::refused, this, [this](const QString& reason) {
        tell(this, MessageBox::Tone::Trouble, tr("Fix this level first"), {reason});
    });
    askAboutTextBeforePlay(*this, m_workspace);
}

// The widgets use the workspace, which as a member would otherwise go before them.
MainWindow::~MainWindow() {
    hide();
    tearDown();
}

void MainWindow::rebuild() {
    m_workspace.play.stop();
    m_workspace.document.commitPending();
    m_docks->save();
    tearDown();
    build();
}

void MainWindow::build() {
    m_actions = new Actions(*this, m_workspace.document);
    m_board = new BoardArea(m_workspace);
    setCentralWidget(m_board);
    addFileMenu(*this);
    addEditMenu(*this);
    addLevelMenu(*this);
    addPlayMenu(*this);
    addDoctorMenu(*this);
    m_docks = new DockLayout(*this);
    addViewMenu(*this);
    addHelpMenu(*this);
    QToolBar* toolBar = makeToolBar(*this);
    addToolBar(toolBar);
    setStatusBar(new StatusLine(m_workspace));
    m_projector = new ProjectorMode(*this);
    m_actions->refresh();
    // In a window that is open already, the docks would take the room of parts that are yet to show.
    if (isVisible()) {
        for (QWidget* part : QList<QWidget*>{m_board, menuBar(), toolBar, statusBar()})
            part->show();
    }
    m_docks->restore();

    // This comes with every change of the level, and again when its diagnosis is ready.
    connect(&m_workspace.doctor, &DoctorRunner::currentChanged, m_actions, &Actions::refresh);
    connect(&m_workspace.document.history(), &QUndoStack::indexChanged, m_actions, &Actions::refresh);
    connect(&m_workspace.tools, &ToolController::toolChanged, m_actions, &Actions::refresh);
    connect(&m_workspace.view, &ViewState::changed, m_actions, &Actions::refresh);
    connect(&m_workspace.play, &PlayController::changed, m_actions, &Actions::refresh);
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        connect(menu, &QMenu::aboutToShow, &m_workspace.play, &PlayController::pause);

    showTitle();
    m_board->setFocus();
}

void MainWindow::tearDown() {
    m_actions->disconnect();
    delete std::exchange(m_projector, nullptr);
    delete std::exchange(m_docks, nullptr);
    // The layout owns the tab bars and separators of the docks, and uses them again.
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->inherits("QTabBar") && child->objectName() != "qt_qmainwindow_extended_splitter")
            delete child;
    }
    delete std::exchange(m_actions, nullptr);
}

void MainWindow::showTitle() {
    // Qt takes [*] in a file's name for its own mark, unless it is doubled.
    setWindowTitle(tr("%1[*] – Snake Garden").arg(m_files.displayName().replace("[*]", "[*][*]")));
    setWindowModified(m_workspace.document.isModified());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowDeactivate)
        m_workspace.play.pause();
    if (event->type() == QEvent::Resize && m_docks != nullptr)
        m_docks->fitToWindow();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.confirmLeaving());
    if (!event->isAccepted())
        return;
    m_workspace.play.stop();
    m_workspace.view.set(&ViewOptions::projector, false);
    settings::windowGeometry.set(saveGeometry());
    m_docks->save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localPathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Opening may ask a question, and the program that the files came from should not wait for it.
    QTimer::singleShot(0, this, [this, paths = localPathsIn(*event->mimeData())] { m_files.open(paths); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace garden
