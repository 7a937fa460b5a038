#pragma once

#include "core/game/timeline.h"

#include <QString>

namespace garden {

/// What the last tick did: "Head to (14, 11) through portal O; the tail left (5, 2)".
QString explainLastTick(const Timeline& timeline);

/// How a round for two that is over ended: "Both heads aimed at (8, 6): a draw".
QString explainResult(const Game& game);

} // namespace garden
