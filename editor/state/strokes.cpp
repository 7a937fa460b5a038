#include "editor/state/strokes.h"

#include "core/edit/painting.h"
#include "core/edit/shapes.h"
#include "editor/messages/text.h"

namespace garden {
namespace {

QString paintStepName(Tile tile) {
    if (tile == Tile::Grass)
        return Text::tr("Erase");
    return tile == Tile::Wall ? Text::tr("Paint Wall") : Text::tr("Paint Gravel");
}

} // namespace

Stroke brushStroke(Level level, Tile tile) {
    return [level = std::move(level), tile, last = std::optional<Cell>()](Cell cell) mutable {
        paintCells(level.grid, lineCells(last.value_or(cell), cell), tile);
        last = cell;
        return StrokeResult{paintStepName(tile), level};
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
        return result;
    };
}

Stroke startStroke(Level level, Cell pressed) {
    const Cell head = level.start.head;
    const Cell grip = std::ranges::count(startCells(level.grid, level.start), pressed) > 0 ? pressed : head;
    return [=, level = std::move(level)](Cell cell) {
        const Cell target{cell.column + head.column - grip.column, cell.row + head.row - grip.row};
        StrokeResult result{Text::tr("Move Start"), level};
        result.level.start = movedStart(level, level.grid.clamped(target));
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
