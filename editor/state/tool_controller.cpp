#include "editor/state/tool_controller.h"

#include "core/edit/painting.h"
#include "core/edit/reshaping.h"

namespace garden {

ToolController::ToolController(PackDocument& document) : m_document(document) {
    connect(&document, &PackDocument::wasReset, this, [this] { m_portalHistory.clear(); });
    connect(&document, &PackDocument::levelSwitched, this, [this] { select(std::nullopt); });
    connect(&document, &PackDocument::packChanged, this, [this] {
        // Undo can take a moved block away from under its selection, or shrink the board.
        const Level& level = m_document.level();
        if ((m_floating && m_floating->result != level) ||
            (m_selection && !level.grid.contains(m_selection->bottomRight)))
            select(std::nullopt);
    });
}

void ToolController::setBrush(Brush brush) {
    release();
    m_brush = brush;
    setTool(m_tool == Tool::Select || m_tool == Tool::Point ? Tool::Brush : m_tool);
}

void ToolController::setTool(Tool tool) {
    release();
    m_tool = tool;
    if (tool != Tool::Select)
        select(std::nullopt);
    emit toolChanged();
}

void ToolController::setMirror(Mirror mirror) {
    release();
    m_mirror = mirror;
    emit toolChanged();
}

void ToolController::press(Cell cell, bool erasing) {
    release();
    if (m_tool == Tool::Point || m_document.isLocked() || !m_document.level().grid.contains(cell))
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
    m_document.commitPending();
}

bool ToolController::cancel() {
    const bool hadSomething = isStroking() || m_selection;
    if (isStroking())
        m_document.dropPreview();
    m_stroke = nullptr;
    select(std::nullopt);
    return hadSomething;
}

void ToolController::turnStart() {
    m_document.editLevel(tr("Turn Start"), [](Level& level) { level.start = turnedStart(level); });
}

void ToolController::selectAll() {
    setTool(Tool::Select);
    select(Area::of(m_document.level().grid));
}

void ToolController::eraseSelection(const QString& stepName) {
    release();
    if (const std::optional<Area> area = m_selection)
        m_document.editLevel(stepName,
                             [&](Level& level) { paintCells(level.grid, areaCells(*area), Tile::Grass); });
}

Grid ToolController::selectedBlock() const {
    const Grid& grid = m_document.level().grid;
    return m_selection ? blockOf(grid, *m_selection) : grid;
}

void ToolController::flip(Mirror mirror) {
    release();
    const Area area = m_selection.value_or(Area::of(m_document.level().grid));
    m_document.editLevel(tr("Flip"), [&](Level& level) {
        level = flipped(level, area, mirror);
        if (m_floating) {
            m_floating->lifted.block = blockOf(level.grid, area);
            m_floating->result = level;
        }
    });
}

void ToolController::paste(const Grid& block) {
    setTool(Tool::Select);
    const Level before = m_document.level();
    const Area area = Area::of(block).movedTo(
        m_selection ? m_selection->topLeft : m_pointed.value_or(Cell{1, 1}), before.grid);
    m_document.editLevel(tr("Paste"), [&](Level& level) { level = withBlock(level, block, area); });
    select(area);
    m_floating = {{before, block}, false, m_document.level()};
}

void ToolController::pointAt(std::optional<Cell> cell) {
    if (std::exchange(m_pointed, cell) != cell)
        emit pointedCellChanged();
}

bool ToolController::grabs(Cell cell) const {
    const Level& level = m_document.level();
    if (m_tool == Tool::Select)
        return m_selection && m_selection->contains(cell);
    if (m_brush.isStart && m_tool != Tool::Point)
        return std::ranges::count(startCells(level.grid, level.start), cell) > 0;
    return m_tool == Tool::Brush && cell == level.start.head;
}

Stroke ToolController::strokeFor(Cell cell, bool erasing) {
    const Level& level = m_document.level();
    if (erasing)
        return paintingStroke(cell, Tile::Grass);
    if (m_tool == Tool::Select)
        return selectionStroke(cell);
    if (m_brush.isStart) {
        if (!grabs(cell))
            return startStroke(level, cell);
        StrokeResult turned{tr("Turn Start"), level};
        turned.level.start = turnedStart(level);
        return clickOrDrag(cell, turned, startStroke(level, cell));
    }
    const bool removesWall =
        m_tool == Tool::Brush && m_brush.tile == Tile::Wall && level.grid.at(cell) == Tile::Wall;
    Stroke stroke = paintingStroke(cell, m_brush.tile);
    if (!removesWall && !grabs(cell))
        return stroke;
    // A click on a wall takes it away, but a drag draws on from it.
    const StrokeResult painted = stroke(cell);
    return clickOrDrag(cell, removesWall ? paintingStroke(cell, Tile::Grass)(cell) : painted,
                       grabs(cell) ? startStroke(level, cell) : stroke);
}

Stroke ToolController::paintingStroke(Cell cell, Tile tile) const {
    const Level& level = m_document.level();
    const bool isFreehand = m_tool == Tool::Brush || m_tool == Tool::Select;
    if (!isPortal(tile))
        return isFreehand ? brushStroke(level, tile, m_mirror)
                          : shapeStroke(level, m_tool, tile, m_mirror, cell);
    Stroke single = portalStroke(level, tile, cell, m_portalHistory);
    if (m_mirror != Mirror::None)
        return portalPairStroke(level, tile, m_mirror, cell);
    return m_tool == Tool::Line
               ? clickOrDrag(cell, single(cell), portalPairStroke(level, tile, m_mirror, cell))
               : single;
}

Stroke ToolController::selectionStroke(Cell cell) {
    const Level& level = m_document.level();
    if (!grabs(cell)) {
        select(std::nullopt);
        return selectStroke(level, cell);
    }
    if (!m_floating) {
        m_floating = {{level, selectedBlock()}, m_selection->contains(level.start.head), level};
        paintCells(m_floating->lifted.beneath.grid, areaCells(*m_selection), Tile::Grass);
    }
    return moveStroke(level, m_floating->lifted, *m_selection, cell, m_floating->takesStart);
}

void ToolController::select(std::optional<Area> area) {
    m_floating.reset();
    if (std::exchange(m_selection, area) != area)
        emit toolChanged();
}

void ToolController::show(Cell cell) {
    m_lastCell = cell;
    StrokeResult result = m_stroke(cell);
    m_selection = result.selection;
    if (!m_selection)
        m_floating.reset();
    if (m_floating)
        m_floating->result = result.level;
    m_document.preview(result.stepName, std::move(result.level));
}

} // namespace garden
