#pragma once

#include "editor/importing/tiled/tiled_map.h"
#include "editor/packs/reading.h"

namespace garden {

/// The level in a map. One that is not ours comes with a draft, in which each tile is a letter. Throws as
/// readLevels() does.
ReadResult readTiledMap(const TiledMap& map, const QString& name, const ReadOptions& options);

} // namespace garden
