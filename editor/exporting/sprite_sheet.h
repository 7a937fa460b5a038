#pragma once

#include "core/model/pack.h"

#include <QString>

namespace garden {

/// The web game's art.js: the pictures that this pack needs in one, under the names that board.js asks for.
QString spriteSheetScript(const Pack& pack);

} // namespace garden
