#pragma once

#include "core/edit/reshaping.h"
#include "core/model/level.h"

#include <QString>

#include <functional>

namespace garden {

/// Point changes nothing. Projector mode starts on it.
enum class Tool { Brush, Line, Rectangle, FilledRectangle, Fill, Select, Point };

/// What a stroke has made of the level so far.
struct StrokeResult {
    QString stepName;
    Level level;
    std::optional<Area> selection;
};

/// One press, drag and release. It is called with the cell pressed and then with each cell that the
/// pointer reaches, which may be off the board.
using Stroke = std::function<StrokeResult(Cell)>;

/// A block that was pasted or moved, and the level as it is without it.
struct FloatingBlock {
    Level beneath;
    TileBlock block;
};

/// Paints every cell on the pointer's way, and takes away the apples there.
Stroke brushStroke(const Level& level, Tile tile, Mirror mirror);

/// A line, a rectangle or a fill. It flows round portals and apples unless it erases, and the start steps
/// aside.
Stroke shapeStroke(Level level, Tool tool, Tile tile, Mirror mirror, Cell pressed);

/// Places one portal, or picks up the one pressed. It follows the pointer.
Stroke portalStroke(Level level, Tile portal, Cell pressed, std::vector<Cell> history);

/// Places a whole pair: at the pointer and its reflection, or with no mirror at the two ends of the drag.
Stroke portalPairStroke(Level level, Tile portal, Mirror mirror, Cell pressed);

/// Carries a start by the cell pressed, or by its head if the press was elsewhere.
Stroke startStroke(Level level, Player player, Mirror mirror, Cell pressed);

/// Carries the apple that is pressed, or else a new one, for which refusalOfApple() must have found nothing.
/// It waits at the last cell that it can lie on.
Stroke appleStroke(Level level, Cell pressed);

Stroke selectStroke(Level level, Cell pressed);
/// Carries a block that now lies in `area` of `level`. The starts that it `takes` go along.
Stroke moveStroke(Level level, FloatingBlock floating, Area area, Cell pressed, PerPlayer<bool> takes);

/// `click` until the pointer leaves the cell pressed, and `drag` from then on.
Stroke clickOrDrag(Cell pressed, StrokeResult click, Stroke drag);

} // namespace garden
