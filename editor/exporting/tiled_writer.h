#pragma once

#include "editor/packs/writing.h"

namespace garden {

/// The first level as a .tmx map, with its texts, start, placed apples and rules as properties. The
/// tileset's picture is the companion.
Output writeTiledMap(const Pack& pack, const WriteOptions& options);

} // namespace garden
