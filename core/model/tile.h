#pragma once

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

inline constexpr std::array portalTiles{Tile::PortalO, Tile::PortalP, Tile::PortalQ, Tile::PortalR};
inline constexpr std::array allTiles{Tile::Grass,   Tile::Wall,    Tile::Gravel, Tile::PortalO,
                                     Tile::PortalP, Tile::PortalQ, Tile::PortalR};

constexpr char letterOf(Tile tile) {
    return static_cast<char>(tile);
}

constexpr bool isPortal(Tile tile) {
    return tile >= Tile::PortalO && tile <= Tile::PortalR;
}

/// Whether the snake can rest on the tile.
constexpr bool isOpen(Tile tile) {
    return tile == Tile::Grass || tile == Tile::Gravel;
}

constexpr std::optional<Tile> tileFromLetter(char32_t letter) {
    for (const Tile tile : allTiles) {
        if (static_cast<char32_t>(tile) == letter)
            return tile;
    }
    return std::nullopt;
}

} // namespace garden
