#pragma once

#include "editor/formats/contracts/reading.h"
#include "editor/formats/tiled/tiled_map.h"

namespace garden {

/// The level in a map. One that is not ours comes with a draft, in which each tile is a letter. Throws as
/// readLevels() does.
ReadResult readTiledMap(const TiledMap& map, const QString& name, const ReadOptions& options);

} // namespace garden
