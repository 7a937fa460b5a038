#pragma once

#include "core/model/tile.h"

namespace garden {

/// A map whose tileset has this name is ours.
inline constexpr const char* tilesetName = "snake-garden";

/// Our tileset, in order. Any other tileset is taken to begin with the same three.
inline constexpr std::array tilesetTiles{Tile::Grass,   Tile::Wall,    Tile::PortalO, Tile::PortalP,
                                         Tile::PortalQ, Tile::PortalR, Tile::Gravel};

} // namespace garden
