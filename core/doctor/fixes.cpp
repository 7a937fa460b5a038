#include "core/doctor/fixes.h"

namespace garden {

Level withFix(Level level, const Fix& fix) {
    for (const Cell cell : fix.gravel)
        level.grid.set(cell, Tile::Gravel);
    level.start = fix.start.value_or(level.start);
    return level;
}

} // namespace garden
