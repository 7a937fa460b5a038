#include "editor/ui/board/board_area.h"

#include "editor/ui/board/grid_editor.h"
#include "editor/ui/board/level_header.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/look.h"
#include "editor/ui/play/clock_panel.h"
#include "editor/ui/play/play_card.h"
#include "editor/ui/play/play_header.h"
#include "editor/ui/play/timeline_bar.h"
#include "editor/ui/play/variables_view.h"
#include "editor/ui/projector/letters_view.h"
#include "editor/ui/projector/touch_bar.h"

#include <QGridLayout>

#include <utility>

namespace garden {

BoardArea::BoardArea(Workspace& workspace)
    : m_workspace(workspace), m_layout(new QGridLayout(this)), m_levelHeader(new LevelHeader(workspace)),
      m_board(new GridEditor(workspace)) {
    setFocusProxy(m_board);
    m_layout->setContentsMargins(6, 4, 6, 0);
    m_layout->setSpacing(3);
    m_layout->addWidget(m_levelHeader, 0, 0);
    m_layout->addWidget(m_board, 2, 0);
    m_layout->setRowStretch(2, 1);
    m_layout->setColumnStretch(0, 3);

    connect(&workspace.play, &PlayController::changed, this, &BoardArea::arrange);
    connect(&workspace.view, &ViewState::changed, this, &BoardArea::arrange);
    connect(&workspace.view, &ViewState::boardWanted, this, [this] {
        activateWindow();
        setFocus();
    });
    arrange();
}

void BoardArea::beginRename() {
    m_levelHeader->beginRename();
}

void BoardArea::addPlayParts() {
    new PlayCard(m_workspace, *m_board);
    m_playParts = {new PlayHeader(m_workspace), new TimelineBar(m_workspace)};
    m_layout->addWidget(m_playParts.first(), 1, 0);
    m_layout->addWidget(m_playParts.last(), 3, 0);
    QWidget* previous = m_board;
    for (QWidget* control : m_playParts.last()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, control), control);
    }
}

void BoardArea::addProjectorParts() {
    auto* pages = new PageSwitch;
    pages->addPage(tr("Letters"), "projectLetters", new LettersView(m_workspace));
    pages->addPage(tr("Variables"), "projectVariables",
                   new VariablesView(m_workspace, "projected-", VariablesView::Timer::RunsOn));
    pages->addPage(tr("Clock"), "projectClock", new ClockPanel(m_workspace.play, "projected-"));
    // Turning a page must not move the board.
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_sidePanel = pages;
    m_projectorParts = {new FormulaRow(m_workspace), new TouchBar(m_workspace)};
    m_layout->addWidget(m_sidePanel, 0, 1, 4, 1);
    m_layout->addWidget(m_projectorParts.first(), 4, 0, 1, 2);
    m_layout->addWidget(m_projectorParts.last(), 5, 0, 1, 2);
}

void BoardArea::arrange() {
    const bool playing = m_workspace.play.isActive();
    const bool projector = m_workspace.view->projector;
    // Whenever the game starts, stops or runs on, the keys are meant for the board.
    if (playing != m_wasPlaying || (m_wasEditable && m_workspace.document.isLocked()))
        setFocus();
    m_wasPlaying = playing;
    m_wasEditable = !m_workspace.document.isLocked();

    m_levelHeader->setVisible(!playing && !projector);
    if ((playing || projector) && m_playParts.isEmpty())
        addPlayParts();
    for (QWidget* part : std::as_const(m_playParts))
        part->setVisible(playing);
    if (projector && m_sidePanel == nullptr)
        addProjectorParts();
    if (m_sidePanel == nullptr)
        return;
    scaleToScreen();
    for (QWidget* part : std::as_const(m_projectorParts))
        part->setVisible(projector);
    m_sidePanel->setVisible(projector && !m_workspace.view->lettersOnTiles);
    if (const int stretch = m_sidePanel->isHidden() ? 0 : 2; stretch != m_layout->columnStretch(1))
        m_layout->setColumnStretch(1, stretch);
}

void BoardArea::scaleToScreen() {
    // In steps, since a new style sheet is slow.
    const double fitting = std::floor(20 * std::min(width() / 1280.0, height() / 720.0)) / 20;
    const double scale = m_workspace.view->projector ? std::max(0.8, fitting) : 0;
    if (scale == m_scale || m_sidePanel == nullptr)
        return;
    m_scale = scale;
    // Otherwise larger type would enlarge the window, which would enlarge the type again.
    setMinimumSize(scale > 0 ? QSize(1, 1) : QSize(0, 0));
    const QString sheet = scale > 0 ? projectorStyleSheet(scale) : QString();
    for (QWidget* part : m_playParts + m_projectorParts + QList<QWidget*>{m_board, m_sidePanel})
        part->setStyleSheet(sheet);
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/) {
    scaleToScreen();
}

} // namespace garden
