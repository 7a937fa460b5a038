#include "editor/document/strokes.h"

#include "core/edit/apples.h"
#include "core/edit/painting.h"
#include "core/edit/reshaping.h"
#include "core/edit/starts.h"
#include "editor/base/text.h"

namespace garden {
namespace {

QString paintStepName(Tile tile) {
    switch (tile) {
    case Tile::Grass: return Text::tr("Erase");
    case Tile::Wall: return Text::tr("Paint Wall");
    case Tile::Gravel: return Text::tr("Paint Gravel");
    case Tile::PortalO:
    case Tile::PortalP:
    case Tile::PortalQ:
    case Tile::PortalR: return Text::tr("Place Portal");
    }
    return {};
}

/// For cells that the pointer never touched, where losing a portal or an apple would come as a surprise.
void paintRoundThings(Level& level, std::vector<Cell> cells, Tile tile) {
    const auto holdsThing = [&](Cell cell) {
        return (level.grid.contains(cell) && isPortal(level.grid.at(cell))) || appleNumberAt(level, cell) > 0;
    };
    if (tile != Tile::Grass)
        std::erase_if(cells, holdsThing);
    paintCells(level.grid, cells, tile);
}

std::pair<QString, std::vector<Cell>> nameAndCellsOf(Tool tool, const Grid& grid, Cell from, Cell to) {
    if (tool == Tool::Fill)
        return {Text::tr("Fill"), floodCells(grid, from)};
    if (tool == Tool::Line)
        return {Text::tr("Draw Line"), lineCells(from, to)};
    const Area area = Area::between(from, to);
    return {Text::tr("Draw Rectangle"), tool == Tool::Rectangle ? outlineCells(area) : areaCells(area)};
}

} // namespace

Stroke brushStroke(const Level& level, Tile tile, Mirror mirror) {
    return [=, painted = level, last = std::optional<Cell>()](Cell cell) mutable {
        const std::vector<Cell> cells = lineCells(last.value_or(cell), cell);
        last = cell;
        paintRoundThings(painted, withReflections(cells, level.grid, mirror), tile);
        paintCells(painted.grid, cells, tile);
        removeApples(painted, cells);
        StrokeResult result{paintStepName(tile), painted};
        if (mirror != Mirror::None)
            rehome(result.level, level);
        return result;
    };
}

Stroke shapeStroke(Level level, Tool tool, Tile tile, Mirror mirror, Cell pressed) {
    return [=, level = std::move(level)](Cell cell) {
        const auto [name, cells] = nameAndCellsOf(tool, level.grid, pressed, level.grid.clamped(cell));
        StrokeResult result{name, level};
        paintRoundThings(result.level, withReflections(cells, level.grid, mirror), tile);
        // A fill of grass would reach every apple in the garden.
        if (tile == Tile::Grass)
            removeApples(result.level, tool == Tool::Fill ? std::vector{pressed} : cells);
        rehome(result.level, level);
        return result;
    };
}

Stroke portalStroke(Level level, Tile portal, Cell pressed, std::vector<Cell> history) {
    const bool pickedUp = level.grid.at(pressed) == portal;
    if (pickedUp)
        level.grid.set(pressed, Tile::Grass);
    return [=, level = std::move(level), history = std::move(history), target = pressed](Cell cell) mutable {
        // Dropping a portal on its partner would lose one of them.
        if (level.grid.at(level.grid.clamped(cell)) != portal)
            target = level.grid.clamped(cell);
        StrokeResult result{pickedUp ? Text::tr("Move Portal") : Text::tr("Place Portal"), level};
        if (pickedUp)
            result.level.grid.set(target, portal);
        else
            placePortal(result.level.grid, target, portal, history);
        removeApples(result.level, std::array{target});
        return result;
    };
}

Stroke portalPairStroke(Level level, Tile portal, Mirror mirror, Cell pressed) {
    return [=, level = std::move(level)](Cell cell) {
        const Cell first = level.grid.clamped(cell);
        const Cell second = mirror == Mirror::None ? pressed : reflected(first, Area::of(level.grid), mirror);
        StrokeResult result{Text::tr("Place Portals"), level};
        paintCells(result.level.grid, level.grid.cellsOf(portal), Tile::Grass);
        paintCells(result.level.grid, std::array{first, second}, portal);
        // An apple where only the mirror puts a portal steps aside.
        removeApples(result.level, mirror == Mirror::None ? std::vector{first, second} : std::vector{first});
        rehome(result.level, level);
        return result;
    };
}

Stroke startStroke(Level level, Player player, Mirror mirror, Cell pressed) {
    const Start start = level.startOf(player);
    const Cell grip = std::ranges::count(startCells(level.grid, start), pressed) > 0 ? pressed : start.head;
    return [=, level = std::move(level)](Cell cell) {
        return StrokeResult{
            Text::tr("Move Start"),
            withStartMoved(level, player, level.grid.clamped(shifted(start.head, grip, cell)), mirror)};
    };
}

Stroke appleStroke(Level level, Cell pressed) {
    const bool isNew = appleNumberAt(level, pressed) == 0;
    if (isNew)
        placeApple(level, pressed);
    return [=, carried = level](Cell cell) mutable {
        // A new apple that slips on to another must not change its number.
        if (const Cell target = level.grid.clamped(cell);
            !isNew || target == pressed || appleNumberAt(level, target) == 0)
            carried = withAppleMoved(level, pressed, target).value_or(carried);
        return StrokeResult{isNew ? Text::tr("Place Food") : Text::tr("Move Food"), carried};
    };
}

Stroke selectStroke(Level level, Cell pressed) {
    return [=, level = std::move(level)](Cell cell) {
        return StrokeResult{{}, level, Area::between(pressed, level.grid.clamped(cell))};
    };
}

Stroke moveStroke(Level level, FloatingBlock floating, Area area, Cell pressed, PerPlayer<bool> takes) {
    return [=, level = std::move(level), floating = std::move(floating)](Cell cell) {
        const Area target = area.movedTo(shifted(area.topLeft, pressed, cell), level.grid);
        StrokeResult result{Text::tr("Move Selection"), level, target};
        if (target == area)
            return result;
        const Level carried = withStartCarried(level, area, target);
        const auto carryStarts = [&](Level& into) {
            for (const Player player : level.players()) {
                if (takes[player])
                    into.startOf(player) = carried.startOf(player);
            }
        };
        // No apple steps aside for a snake that is leaving with it.
        Level beneath = floating.beneath;
        carryStarts(beneath);
        result.level = withBlock(beneath, floating.block, target);
        if (takes != PerPlayer<bool>()) {
            carryStarts(result.level);
            result.level.rules.firstApple = carried.rules.firstApple;
            rehome(result.level, level);
        }
        return result;
    };
}

Stroke clickOrDrag(Cell pressed, StrokeResult click, Stroke drag) {
    return [pressed, click = std::move(click), drag = std::move(drag), dragging = false](Cell cell) mutable {
        dragging = dragging || cell != pressed;
        return dragging ? drag(cell) : click;
    };
}

} // namespace garden
