#include "editor/state/tool_controller.h"

#include "core/edit/painting.h"

namespace garden {

ToolController::ToolController(PackDocument& document) : m_document(document) {
    connect(&document, &PackDocument::wasReset, this, [this] { m_portalHistory.clear(); });
}

void ToolController::setBrush(Brush brush) {
    release();
    m_brush = brush;
    emit toolChanged();
}

void ToolController::press(Cell cell, bool erasing) {
    release();
    if (!m_document.level().grid.contains(cell))
        return;
    m_stroke = strokeFor(cell, erasing);
    show(cell);
}

void ToolController::drag(Cell cell) {
    if (isStroking() && cell != m_lastCell)
        show(cell);
}

void ToolController::release() {
    const Grid& grid = m_document.level().grid;
    if (isStroking() && isPortal(m_brush.tile) && grid.contains(m_lastCell) &&
        grid.at(m_lastCell) == m_brush.tile)
        m_portalHistory.push_back(m_lastCell);
    m_stroke = nullptr;
    m_document.commitPreview();
}

void ToolController::turnStart() {
    m_document.editLevel(tr("Turn Start"), [](Level& level) { level.start = turnedStart(level); });
}

void ToolController::pointAt(std::optional<Cell> cell) {
    if (std::exchange(m_pointed, cell) != cell)
        emit pointedCellChanged();
}

bool ToolController::grabsStart(Cell cell) const {
    const Level& level = m_document.level();
    if (m_brush.isStart)
        return std::ranges::count(startCells(level.grid, level.start), cell) > 0;
    return cell == level.start.head;
}

Stroke ToolController::strokeFor(Cell cell, bool erasing) const {
    const Level& level = m_document.level();
    if (erasing)
        return brushStroke(level, Tile::Grass);
    if (m_brush.isStart) {
        if (!grabsStart(cell))
            return startStroke(level, cell);
        StrokeResult turned{tr("Turn Start"), level};
        turned.level.start = turnedStart(level);
        return clickOrDrag(cell, turned, startStroke(level, cell));
    }
    const bool removesWall = m_brush.tile == Tile::Wall && level.grid.at(cell) == Tile::Wall;
    Stroke stroke = isPortal(m_brush.tile) ? portalStroke(level, m_brush.tile, cell, m_portalHistory)
                                           : brushStroke(level, removesWall ? Tile::Grass : m_brush.tile);
    return grabsStart(cell) ? clickOrDrag(cell, stroke(cell), startStroke(level, cell)) : stroke;
}

void ToolController::show(Cell cell) {
    m_lastCell = cell;
    StrokeResult result = m_stroke(cell);
    m_document.preview(result.stepName, std::move(result.level));
}

} // namespace garden
