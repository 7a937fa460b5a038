#pragma once

#include "core/game/timeline.h"

#include <QString>

namespace garden {

/// What the last tick did: "Head to (14, 11) through portal O; the tail left (5, 2)".
QString explainLastTick(const Timeline& timeline);

} // namespace garden
