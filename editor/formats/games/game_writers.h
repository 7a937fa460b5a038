#pragma once

#include "editor/formats/format.h"

/// Playable games in one file, put together from resources/games. Each throws FileError for a broken level.
namespace garden {

Output writePygameGame(const Pack& pack, const WriteOptions& options);
Output writeTurtleGame(const Pack& pack, const WriteOptions& options);
Output writeWebGame(const Pack& pack, const WriteOptions& options);

/// Throws FileError with the cause and cell of the first broken level. With `onlyIndex`, it checks that one.
void refuseBrokenLevels(const Pack& pack, std::optional<int> onlyIndex = std::nullopt);

} // namespace garden
