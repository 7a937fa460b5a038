#pragma once

#include <algorithm>
#include <array>
#include <optional>

namespace garden {

/// Each tile's value is its letter in level text.
enum class Tile : char {
    Grass = '.',
    Wall = '#',
    Gravel = ':',
    PortalO = 'O',
    PortalP = 'P',
    PortalQ = 'Q',
    PortalR = 'R',
};

struct TileKind {
    Tile tile;
    /// The snake can rest on it.
    bool isOpen = false;
    bool isPortal = false;
};

/// The one list of tiles. Code that treats each in its own way has a switch with no default, so the compiler
/// names every place that a new one needs.
inline constexpr std::array tileTable{
    TileKind{.tile = Tile::Grass, .isOpen = true},     TileKind{.tile = Tile::Wall},
    TileKind{.tile = Tile::Gravel, .isOpen = true},    TileKind{.tile = Tile::PortalO, .isPortal = true},
    TileKind{.tile = Tile::PortalP, .isPortal = true}, TileKind{.tile = Tile::PortalQ, .isPortal = true},
    TileKind{.tile = Tile::PortalR, .isPortal = true},
};

inline constexpr auto allTiles = [] {
    std::array<Tile, tileTable.size()> tiles{};
    std::ranges::transform(tileTable, tiles.begin(), &TileKind::tile);
    return tiles;
}();

inline constexpr auto portalTiles = [] {
    std::array<Tile, std::ranges::count(tileTable, true, &TileKind::isPortal)> tiles{};
    std::size_t count = 0;
    for (const TileKind& kind : tileTable) {
        if (kind.isPortal)
            tiles[count++] = kind.tile;
    }
    return tiles;
}();

/// The table by letter, since the engine asks at every step. Other letters have a row of zeros.
inline constexpr auto tileKindsByLetter = [] {
    std::array<TileKind, 128> kinds{};
    for (const TileKind& kind : tileTable)
        kinds[static_cast<std::size_t>(kind.tile)] = kind;
    return kinds;
}();

constexpr char letterOf(Tile tile) {
    return static_cast<char>(tile);
}

constexpr bool isPortal(Tile tile) {
    return tileKindsByLetter[static_cast<std::size_t>(tile)].isPortal;
}

constexpr bool isOpen(Tile tile) {
    return tileKindsByLetter[static_cast<std::size_t>(tile)].isOpen;
}

constexpr std::optional<Tile> tileFromLetter(char32_t letter) {
    if (letter >= tileKindsByLetter.size() || tileKindsByLetter[letter].tile == Tile{})
        return std::nullopt;
    return tileKindsByLetter[letter].tile;
}

} // namespace garden
