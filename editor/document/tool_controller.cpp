#include "editor/document/tool_controller.h"

#include "core/edit/apples.h"
#include "core/edit/painting.h"
#include "core/edit/reshaping.h"
#include "core/edit/starts.h"

namespace garden {
namespace {

QString whyNoSecondSnake() {
    return ToolController::tr("A puzzle is for one snake. Take its numbered food away first.");
}

} // namespace

ToolController::ToolController(PackDocument& document) : m_document(document) {
    connect(&document, &PackDocument::wasReset, this, [this] {
        m_portalHistory.clear();
        m_turningByKind = {};
    });
    connect(&document, &PackDocument::levelSwitched, this, [this] {
        select(std::nullopt);
        m_turningByKind = {};
    });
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
    if (const QString reason = erasing ? QString() : refusalAt(cell); !reason.isEmpty()) {
        emit refused(reason);
        return;
    }
    noteTurning();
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
    const Player ofBrush = m_document.level().isForTwo() ? m_brush.player : Player::First;
    const Player player =
        (m_pointed ? playerStartingOn(m_document.level(), *m_pointed) : std::nullopt).value_or(ofBrush);
    m_document.editLevel(tr("Turn Start"),
                         [&](Level& level) { level = withStartTurned(level, player, m_mirror); });
}

void ToolController::placeSecondOpposite() {
    if (m_document.level().isPuzzle()) {
        emit refused(whyNoSecondSnake());
        return;
    }
    m_document.editLevel(m_document.level().isForTwo() ? tr("Move Start") : tr("Add Second Snake"),
                         [this](Level& level) { level = withSecondOpposite(level, m_mirror); });
}

void ToolController::removeSecondSnake() {
    m_document.editLevel(tr("Remove Second Snake"),
                         [](Level& level) { level = aloneIn(level, Player::First); });
    if (m_brush == secondSnakeBrush)
        setBrush({});
}

void ToolController::selectAll() {
    setTool(Tool::Select);
    select(Area::of(m_document.level().grid));
}

void ToolController::eraseSelection(const QString& stepName) {
    release();
    noteTurning();
    if (const std::optional<Area> area = m_selection)
        m_document.editLevel(stepName,
                             [&](Level& level) { level = withNotedTurning(withoutBlock(level, *area)); });
}

TileBlock ToolController::selectedBlock() const {
    const Level& level = m_document.level();
    return blockOf(level, m_selection.value_or(Area::of(level.grid)));
}

void ToolController::flip(Mirror mirror) {
    release();
    const Area area = m_selection.value_or(Area::of(m_document.level().grid));
    m_document.editLevel(tr("Flip"), [&](Level& level) {
        level = flipped(level, area, mirror);
        if (m_floating) {
            m_floating->lifted.block = flipped(m_floating->lifted.block, mirror);
            m_floating->result = level;
        }
    });
}

void ToolController::paste(const TileBlock& block) {
    setTool(Tool::Select);
    const Level before = m_document.level();
    const Area area =
        Area::of(block.tiles)
            .movedTo(m_selection ? m_selection->topLeft : m_pointed.value_or(Cell{1, 1}), before.grid);
    noteTurning();
    m_document.editLevel(tr("Paste"),
                         [&](Level& level) { level = withNotedTurning(withBlock(level, block, area)); });
    select(area);
    m_floating = {{before, block}, {}, m_document.level()};
}

void ToolController::pointAt(std::optional<Cell> cell) {
    if (std::exchange(m_pointed, cell) != cell)
        emit pointedCellChanged();
}

bool ToolController::grabs(Cell cell) const {
    if (m_tool == Tool::Select)
        return m_selection && m_selection->contains(cell);
    return grabsApple(cell) || snakeAt(cell).has_value();
}

bool ToolController::grabsApple(Cell cell) const {
    const bool isInHand = m_brush.isApple ? m_tool != Tool::Point && m_tool != Tool::Select
                                          : m_tool == Tool::Brush && m_brush.isTile() && !snakeAt(cell);
    return isInHand && appleNumberAt(m_document.level(), cell) > 0;
}

QString ToolController::refusalAt(Cell cell) const {
    const Level& level = m_document.level();
    if (m_tool == Tool::Select || grabs(cell))
        return {};
    if (m_brush == secondSnakeBrush && level.isPuzzle() && !level.isForTwo())
        return whyNoSecondSnake();
    const std::optional<AppleRefusal> refusal = m_brush.isApple ? refusalOfApple(level, cell) : std::nullopt;
    if (!refusal)
        return {};
    switch (*refusal) {
    case AppleRefusal::ForTwo: return tr("A puzzle is for one snake. Remove the second one first.");
    case AppleRefusal::TooMany: return tr("A puzzle's numbers go up to 99.");
    case AppleRefusal::NotGrass: return tr("Food needs grass to lie on.");
    case AppleRefusal::UnderStart: return tr("Number 1 cannot lie under the snake.");
    }
    return {};
}

std::optional<Player> ToolController::snakeAt(Cell cell) const {
    const Level& level = m_document.level();
    const std::optional<Player> player = playerStartingOn(level, cell);
    if (!player || m_tool == Tool::Point || m_tool == Tool::Select || m_brush.isApple)
        return std::nullopt;
    const bool isHeld = m_brush.isStart || (m_tool == Tool::Brush && cell == level.startOf(*player).head);
    return isHeld ? player : std::nullopt;
}

Stroke ToolController::startBrushStroke(Cell cell) const {
    const Level& level = m_document.level();
    if (const std::optional<Player> held = snakeAt(cell)) {
        return clickOrDrag(cell, {tr("Turn Start"), withStartTurned(level, *held, m_mirror)},
                           startStroke(level, *held, m_mirror, cell));
    }
    if (m_brush.player == Player::First || level.isForTwo())
        return startStroke(level, m_brush.player, m_mirror, cell);
    // With Mirror on, the new snake lands opposite the first, wherever the click is.
    return [two = withSecondOpposite(level, m_mirror), mirror = m_mirror](Cell pointed) {
        return StrokeResult{
            tr("Add Second Snake"),
            mirror == Mirror::None ? withStartMoved(two, Player::Second, two.grid.clamped(pointed)) : two};
    };
}

Stroke ToolController::strokeFor(Cell cell, bool erasing) {
    const Level& level = m_document.level();
    if (erasing && m_brush == secondSnakeBrush && snakeAt(cell) == Player::Second) {
        return [removed = StrokeResult{tr("Remove Second Snake"), aloneIn(level, Player::First)}](Cell) {
            return removed;
        };
    }
    if (erasing && appleNumberAt(level, cell) > 0) {
        StrokeResult removed{tr("Remove Food"), level};
        removeApples(removed.level, std::array{cell});
        return clickOrDrag(cell, removed, paintingStroke(cell, Tile::Grass));
    }
    if (erasing)
        return paintingStroke(cell, Tile::Grass);
    if (m_tool == Tool::Select)
        return selectionStroke(cell);
    if (m_brush.isStart)
        return startBrushStroke(cell);
    if (m_brush.isApple)
        return appleStroke(level, cell);
    if (grabsApple(cell))
        return clickOrDrag(cell, paintingStroke(cell, m_brush.tile)(cell), appleStroke(level, cell));
    const bool removesWall =
        m_tool == Tool::Brush && m_brush.tile == Tile::Wall && level.grid.at(cell) == Tile::Wall;
    Stroke stroke = paintingStroke(cell, m_brush.tile);
    if (!removesWall && !grabs(cell))
        return stroke;
    // A click on a wall takes it away, but a drag draws on from it.
    const StrokeResult painted = stroke(cell);
    return clickOrDrag(cell, removesWall ? paintingStroke(cell, Tile::Grass)(cell) : painted,
                       grabs(cell) ? startStroke(level, *snakeAt(cell), m_mirror, cell) : stroke);
}

Stroke ToolController::paintingStroke(Cell cell, Tile tile) const {
    const Level& level = m_document.level();
    const bool isFreehand = m_tool == Tool::Brush || m_tool == Tool::Select || m_brush.isApple;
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
        m_floating = {{withoutBlock(level, *m_selection), selectedBlock()}, {}, level};
        for (const Player player : level.players())
            m_floating->takesStart[player] = m_selection->contains(level.startOf(player).head);
    }
    return moveStroke(level, m_floating->lifted, *m_selection, cell, m_floating->takesStart);
}

void ToolController::noteTurning() {
    const Level& level = m_document.level();
    m_turningByKind[level.isPuzzle() ? 1 : 0] = level.rules.turning;
}

Level ToolController::withNotedTurning(Level level) const {
    level.rules.turning = m_turningByKind[level.isPuzzle() ? 1 : 0].value_or(level.rules.turning);
    return level;
}

void ToolController::select(std::optional<Area> area) {
    m_floating.reset();
    if (std::exchange(m_selection, area) != area)
        emit toolChanged();
}

void ToolController::show(Cell cell) {
    m_lastCell = cell;
    StrokeResult result = m_stroke(cell);
    result.level = withNotedTurning(std::move(result.level));
    m_selection = result.selection;
    if (!m_selection)
        m_floating.reset();
    if (m_floating)
        m_floating->result = result.level;
    m_document.preview(result.stepName, std::move(result.level));
}

} // namespace garden
