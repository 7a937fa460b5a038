#pragma once

#include "editor/packs/writing.h"

/// Playable games in one file, put together from resources/games. Each throws FileError for a broken level.

namespace garden {

Output writePygameGame(const Pack& pack, const WriteOptions& options);
Output writeTurtleGame(const Pack& pack, const WriteOptions& options);
Output writeWebGame(const Pack& pack, const WriteOptions& options);

} // namespace garden
