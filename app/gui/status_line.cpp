#include "app/gui/status_line.h"

#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"

namespace garden {

StatusLine::StatusLine(const Workspace& workspace) : m_workspace(workspace) {
    setSizeGripEnabled(false);
    auto* cell = new ElidedLabel;
    cell->setObjectName("pointedCell");
    auto* next = new ElidedLabel("muted");
    next->setObjectName("advice");
    next->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // Qt would leave no room for showMessage() beside a widget that stretches, so this label shows it.
    addPermanentWidget(cell, 2);
    addPermanentWidget(next, 3);

    const auto refresh = [this, cell, next] {
        const std::optional<Cell> pointed = m_workspace.tools.pointedCell();
        const QString place =
            pointed ? describePointedCell(m_workspace.document.level(), *pointed) : QString();
        cell->setText(currentMessage().isEmpty() ? place : currentMessage());
        next->setText(advice());
    };
    connect(this, &QStatusBar::messageChanged, this, refresh);
    connect(&workspace.document, &PackDocument::levelChanged, this, refresh);
    connect(&workspace.tools, &ToolController::toolChanged, this, refresh);
    connect(&workspace.tools, &ToolController::pointedCellChanged, this, refresh);
    connect(&workspace.play, &PlayController::changed, this, refresh);
    connect(&workspace.tools, &ToolController::refused, this,
            [this](const QString& reason) { showMessage(reason, 5000); });
    refresh();
}

QString StatusLine::advice() const {
    if (m_workspace.play.isPaused())
        return tr("Comma and full stop step. P or Space plays on. Esc edits.");
    if (m_workspace.play.isActive() && m_workspace.play.session()->people().size() == 2)
        return tr("Arrows steer Blue, and W A S D Orange. P pauses. Esc edits.");
    if (m_workspace.play.isActive() && m_workspace.play.session()->people().empty())
        return tr("The computer steers both snakes. P pauses. Esc edits.");
    if (m_workspace.play.isActive() && m_workspace.play.session()->movesOnlyWhenSteered())
        return tr("Each arrow is one move. Backspace takes one back. Esc edits.");
    if (m_workspace.play.isActive())
        return tr("Arrows steer. P pauses. Esc edits.");
    const Tool tool = m_workspace.tools.tool();
    if (tool == Tool::Select)
        return m_workspace.tools.selection() ? tr("Drag the selection to move it. Delete erases it.")
                                             : tr("Drag to select part of the board.");
    const Brush brush = m_workspace.tools.brush();
    if (brush.isStart && m_workspace.document.level().isForTwo() &&
        m_workspace.tools.mirror() != Mirror::None)
        return tr("Drag a snake, or click it to turn it. The other stays opposite.");
    if (brush.isApple)
        return tr("Click to place the next number. Drag one to move it, or on to another to swap. "
                  "Right-click removes it.");
    if (brush == secondSnakeBrush)
        return tr(
            "Click to place the second snake, or drag it. Click it to turn it. Right-click removes it.");
    if (brush.isStart)
        return tr("Click to place the snake, or drag it. Click the snake, or press T, to turn it.");
    if (!isPortal(brush.tile) && tool == Tool::Fill)
        return tr("Click to fill an area. Right-click erases one.");
    if (!isPortal(brush.tile))
        return tool == Tool::Brush ? tr("Drag to paint. Right-click erases. Space plays.")
                                   : tr("Drag from one end to the other. The right button erases.");
    if (m_workspace.tools.mirror() != Mirror::None)
        return tr("Click to place a portal. Its partner goes opposite.");
    switch (m_workspace.document.level().grid.cellsOf(brush.tile).size()) {
    case 0: return tr("Click to place the first portal of a pair.");
    case 1: return tr("Now place its partner.");
    default: return tr("Drag a portal to move it. A click moves the older one.");
    }
}

} // namespace garden
