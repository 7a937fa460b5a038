#pragma once

#include "core/model/tile.h"

namespace garden {

/// A map whose tileset has this name is ours.
inline constexpr const char* tilesetName = "snake-garden";

/// Our tileset, in order. Any other tileset is taken to begin with the same three.
inline constexpr std::array tilesetTiles{Tile::Grass,   Tile::Wall,    Tile::PortalO, Tile::PortalP,
                                         Tile::PortalQ, Tile::PortalR, Tile::Gravel};
static_assert(tilesetTiles.size() == allTiles.size(),
              "Add a new tile at the end, so that saved maps keep their meaning.");

/// The picture that goes beside our maps.
inline constexpr const char* tiledPictureName = "snake-garden-tiles.png";

} // namespace garden
