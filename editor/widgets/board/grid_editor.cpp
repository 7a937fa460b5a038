#include "editor/widgets/board/grid_editor.h"

#include "editor/widgets/board/board_keys.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace garden {

GridEditor::GridEditor(Workspace& workspace, QWidget* parent) : BoardView(parent), m_workspace(workspace) {
    setObjectName("board");
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&workspace.document, &PackDocument::levelChanged, this, &GridEditor::refresh);
    connect(&workspace.play, &PlayController::changed, this, &GridEditor::refresh);
    connect(&workspace.tools, &ToolController::toolChanged, this, &GridEditor::refresh);
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, &GridEditor::refreshPointer);
    refresh();
}

void GridEditor::refresh() {
    setScene(boardScene(m_workspace));
    if (BoardOverlay overlay = BoardOverlay::of(m_workspace); overlay != m_overlay) {
        m_overlay = std::move(overlay);
        update();
    }
    refreshPointer();
}

void GridEditor::refreshPointer() {
    const std::optional<Cell> pointed = m_workspace.tools.pointedCell();
    if (m_framed)
        updateCell(*m_framed);
    m_framed = m_workspace.canEdit() && pointed && scene().contains(*pointed) ? pointed : std::nullopt;
    if (m_framed) {
        m_cursor = *m_framed;
        updateCell(*m_framed);
    }
    setCursor(m_framed && m_workspace.tools.grabsStart(*m_framed) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void GridEditor::paintOverlay(QPainter& painter) {
    m_overlay.paint(painter, boardGeometry());
    if (m_framed)
        paintPointer(painter, boardGeometry().cellRect(*m_framed), m_workspace, *m_framed);
}

void GridEditor::mousePressEvent(QMouseEvent* event) {
    const bool paints = event->button() == Qt::LeftButton || event->button() == Qt::RightButton;
    if (paints && m_workspace.canEdit())
        m_workspace.tools.press(boardGeometry().cellAt(event->position()),
                                event->button() == Qt::RightButton);
}

void GridEditor::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = boardGeometry().cellAt(event->position());
    m_workspace.tools.pointAt(scene().contains(cell) ? std::optional(cell) : std::nullopt);
    m_workspace.tools.drag(cell);
}

void GridEditor::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    m_workspace.tools.release();
}

void GridEditor::leaveEvent(QEvent* /*event*/) {
    m_workspace.tools.pointAt(std::nullopt);
}

void GridEditor::focusOutEvent(QFocusEvent* /*event*/) {
    m_workspace.tools.release();
}

void GridEditor::keyPressEvent(QKeyEvent* event) {
    const int key = latinKey(*event);
    event->setAccepted(isBareKey(*event) && (handlePlayKey(key, event->isAutoRepeat()) ||
                                             (m_workspace.canEdit() && handleEditKey(key))));
}

bool GridEditor::handlePlayKey(int key, bool isRepeat) {
    PlayController& play = m_workspace.play;
    // A held Space or P would start and stop the game many times a second.
    if (isRepeat && (key == Qt::Key_Space || key == Qt::Key_P))
        return true;
    if (!play.isActive()) {
        if (key == Qt::Key_Space)
            play.play(PlayController::Scope::Level);
        return key == Qt::Key_Space;
    }
    if (const std::optional<Heading> heading = steeringHeading(key); heading && !play.isPaused()) {
        play.steer(*heading);
        return true;
    }
    switch (key) {
    case Qt::Key_Space: play.proceed(); return true;
    case Qt::Key_P: play.togglePause(); return true;
    case Qt::Key_Escape: play.stop(); return true;
    default: return false;
    }
}

bool GridEditor::handleEditKey(int key) {
    ToolController& tools = m_workspace.tools;
    PackDocument& document = m_workspace.document;
    if (const std::optional<Heading> heading = arrowHeading(key)) {
        moveCursor(*heading);
        return true;
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_5) {
        tools.setBrush(paletteBrushes[key - Qt::Key_1]);
        return true;
    }
    switch (key) {
    case Qt::Key_T: tools.turnStart(); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: clickAtCursor(false); return true;
    case Qt::Key_Delete: clickAtCursor(true); return true;
    case Qt::Key_PageUp: document.selectLevel(document.levelIndex() - 1); return true;
    case Qt::Key_PageDown: document.selectLevel(document.levelIndex() + 1); return true;
    default: return false;
    }
}

void GridEditor::moveCursor(Heading heading) {
    // The first key only shows the cursor.
    const Cell cell = m_framed ? moved(m_cursor, heading) : m_cursor;
    m_workspace.tools.pointAt(m_workspace.document.level().grid.clamped(cell));
}

void GridEditor::clickAtCursor(bool erasing) {
    if (!m_framed)
        return;
    m_workspace.tools.press(*m_framed, erasing);
    m_workspace.tools.release();
}

} // namespace garden
