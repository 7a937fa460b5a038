#pragma once

#include "core/game/par.h"
#include "editor/document/view_state.h"

#include <QWidget>

namespace garden {

/// The moves that earn a puzzle's stars, and the switch that draws its solution on the board.
class ParRow : public QWidget {
    Q_OBJECT
public:
    ParRow(Par par, ViewState& view);
};

} // namespace garden
