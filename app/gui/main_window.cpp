#include "app/gui/main_window.h"

#include "app/gui/status_line.h"
#include "app/gui/tool_bar.h"
#include "editor/base/settings.h"
#include "editor/packs/shipped_packs.h"
#include "editor/ui/board/board_area.h"
#include "editor/ui/files/unfinished_question.h"
#include "editor/ui/importing/importing.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QToolBar>

namespace garden {

MainWindow::MainWindow() {
    workspace().document.reset(shippedPack("starter"));
    setAcceptDrops(true);
    if (!restoreGeometry(settings::windowGeometry.get()))
        resize(QSize(1366, 740).boundedTo(screen()->availableSize() - QSize(0, 40)));
    build();

    // The title needs m_files, which is destroyed before the document.
    connect(&workspace().document, &PackDocument::modifiedChanged, &m_files, [this] { showTitle(); });
    connect(&m_files, &FileController::fileChanged, this, &MainWindow::showTitle);
    askAboutTextBeforePlay(*this, workspace());
}

void MainWindow::rebuild() {
    workspace().play.stop();
    workspace().document.commitPending();
    m_docks->save();
    m_projector.reset();
    m_docks.reset();
    deleteContents();
    build();
}

void MainWindow::build() {
    m_boardArea = new BoardArea(workspace());
    setCentralWidget(m_boardArea);
    addFileMenu(*this);
    addEditMenu(*this);
    addLevelMenu(*this);
    addPlayMenu(*this);
    addDoctorMenu(*this);
    addClassMenu(*this);
    m_docks.emplace(*this);
    addViewMenu(*this);
    addHelpMenu(*this);
    QToolBar* toolBar = makeToolBar(*this);
    addToolBar(toolBar);
    setStatusBar(new StatusLine(workspace()));
    m_projector.emplace(*this, *toolBar);
    actionSet().followWorkspace();
    // In a window that is open already, the docks would take the room of parts that are yet to show.
    if (isVisible()) {
        for (QWidget* part : QList<QWidget*>{m_boardArea, menuBar(), toolBar, statusBar()})
            part->show();
    }
    m_docks->restore();

    for (const QMenu* menu : menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        connect(menu, &QMenu::aboutToShow, &workspace().play, &PlayController::pause);

    showTitle();
    m_boardArea->setFocus();
}

void MainWindow::showTitle() {
    // Qt takes [*] in a file's name for its own mark, unless it is doubled.
    setWindowTitle(tr("%1[*] – Snake Garden").arg(m_files.displayName().replace("[*]", "[*][*]")));
    setWindowModified(workspace().document.isModified());
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (m_docks)
        m_docks->fitToWindow();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.confirmLeaving());
    if (!event->isAccepted())
        return;
    workspace().play.stop();
    workspace().view.set(&ViewOptions::projector, false);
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
