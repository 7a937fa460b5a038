#include "editor/ui/board/grid_editor.h"

#include "editor/base/words/level_messages.h"
#include "editor/ui/board/animator.h"
#include "editor/ui/board/board_commands.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace garden {

GridEditor::GridEditor(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("board");
    setAccessibleDescription(tr("Arrows move the cursor, Enter paints, Delete erases and Space plays."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    // This comes with every change of the level, and again when its diagnosis is ready.
    connect(&workspace.doctor, &DoctorRunner::currentChanged, this, &GridEditor::refresh);
    connect(&workspace.play, &PlayController::changed, this, [this] {
        refresh();
        if (m_workspace.play.isActive() && !m_workspace.play.isPaused())
            reveal(m_workspace.play.session()->firstSnake().head());
    });
    connect(&workspace.view, &ViewState::changed, this, &GridEditor::refresh);
    connect(&workspace.tools, &ToolController::toolChanged, this, &GridEditor::refresh);
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, &GridEditor::refreshPointer);
    new Animator(workspace, *this);
    refresh();
}

void GridEditor::refresh() {
    setScene(boardScene(m_workspace));
    setLargeNumbers(m_workspace.view->projector);
    if (BoardOverlay overlay = BoardOverlay::of(m_workspace, scene()); overlay != m_overlay) {
        if (!overlay.litCells.empty() && overlay.litCells != m_overlay.litCells)
            reveal(overlay.litCells.front());
        m_overlay = std::move(overlay);
        update();
    }
    refreshPointer();
}

void GridEditor::refreshPointer() {
    const Level& level = m_workspace.document.level();
    const std::optional<Cell> pointed = m_workspace.tools.pointedCell();
    if (m_framed)
        updateCell(*m_framed);
    m_framed =
        !m_workspace.document.isLocked() && pointed && level.grid.contains(*pointed) ? pointed : std::nullopt;
    if (m_framed) {
        m_cursor = *m_framed;
        updateCell(*m_framed);
    }
    setCursor(m_framed && m_workspace.tools.grabs(*m_framed) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    // A screen reader speaks each new name of the focused widget.
    const QString name = m_framed ? tr("Board. %1").arg(describePointedCell(level, *m_framed)) : tr("Board");
    if (name != accessibleName())
        setAccessibleName(name);
}

void GridEditor::paintOverlay(QPainter& painter, const QRegion& exposed) {
    m_overlay.paint(painter, boardGeometry(), scene(), exposed);
    if (m_framed)
        paintPointer(painter, boardGeometry().cellRect(*m_framed), m_workspace, *m_framed);
}

void GridEditor::mousePressEvent(QMouseEvent* event) {
    m_lastMousePoint = event->position();
    m_swipeStart = event->position();
    // A touch sends no move event before its press.
    pointAt(event->position());
    const bool paints = event->button() == Qt::LeftButton || event->button() == Qt::RightButton;
    if (!paints)
        return;
    if (boardGeometry().visibleRect().contains(event->position()))
        m_workspace.tools.press(boardGeometry().cellAt(event->position()),
                                event->button() == Qt::RightButton);
    else
        m_workspace.tools.cancel();
}

void GridEditor::mouseMoveEvent(QMouseEvent* event) {
    const QPointF distance = event->position() - std::exchange(m_lastMousePoint, event->position());
    if (event->buttons().testFlag(Qt::MiddleButton))
        panBy(distance);
    if (m_workspace.view->projector && event->buttons().testFlag(Qt::LeftButton))
        steerBySwipe(event->position());
    pointAt(event->position());
    m_workspace.tools.drag(boardGeometry().cellAt(event->position()));
}

void GridEditor::pointAt(QPointF point) {
    const Cell cell = boardGeometry().cellAt(point);
    const bool isOnBoard = scene().contains(cell) && boardGeometry().visibleRect().contains(point);
    m_workspace.tools.pointAt(isOnBoard ? std::optional(cell) : std::nullopt);
}

void GridEditor::steerBySwipe(QPointF point) {
    constexpr double shortestSwipe = 30;
    const PlaySession* session = m_workspace.play.session();
    const QPointF way = point - m_swipeStart.value_or(point);
    if (way.manhattanLength() < shortestSwipe || session == nullptr || session->isPaused())
        return;
    // With no clock a swipe is one move, however long it is.
    m_swipeStart = session->movesOnlyWhenSteered() ? std::nullopt : std::optional(point);
    if (std::abs(way.x()) > std::abs(way.y()))
        m_workspace.play.steer(way.x() > 0 ? Heading::Right : Heading::Left);
    else
        m_workspace.play.steer(way.y() > 0 ? Heading::Down : Heading::Up);
}

void GridEditor::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    m_workspace.tools.release();
}

void GridEditor::leaveEvent(QEvent* /*event*/) {
    m_workspace.tools.pointAt(std::nullopt);
}

void GridEditor::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_workspace.tools.pointAt(m_workspace.document.level().grid.clamped(m_cursor));
}

void GridEditor::focusOutEvent(QFocusEvent* /*event*/) {
    m_workspace.tools.release();
}

void GridEditor::keyPressEvent(QKeyEvent* event) {
    const std::optional<Cell> before = m_framed;
    event->setAccepted(runBoardKey(m_workspace, *event, m_cursor));
    if (m_framed && m_framed != before)
        reveal(*m_framed);
}

} // namespace garden
