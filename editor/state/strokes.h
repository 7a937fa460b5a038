#pragma once

#include "core/model/level.h"

#include <QString>

#include <functional>

namespace garden {

/// What a stroke has made of the level so far.
struct StrokeResult {
    QString stepName;
    Level level;
};

/// One press, drag and release. It is called with the cell pressed and then with each cell that the
/// pointer reaches, which may be off the board.
using Stroke = std::function<StrokeResult(Cell)>;

/// Paints every cell on the pointer's way.
Stroke brushStroke(Level level, Tile tile);

/// Places one portal, or picks up the one pressed. It follows the pointer.
Stroke portalStroke(Level level, Tile portal, Cell pressed, std::vector<Cell> history);

/// Carries the start by the cell pressed, or by its head if the press was elsewhere.
Stroke startStroke(Level level, Cell pressed);

/// `click` until the pointer leaves the cell pressed, and `drag` from then on.
Stroke clickOrDrag(Cell pressed, StrokeResult click, Stroke drag);

} // namespace garden
