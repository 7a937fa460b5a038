#pragma once

#include <QString>

namespace garden {

/// The web game's art.js: all of the board's pictures in one, under the names that board.js asks for.
QString spriteSheetScript();

} // namespace garden
