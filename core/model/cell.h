#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace garden {

/// A place on the board, counted from 1 at the top left, as people see it.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
};

/// Clockwise, so that opposite headings are two apart.
enum class Heading : std::uint8_t { Right, Down, Left, Up };

inline constexpr std::array allHeadings{Heading::Right, Heading::Down, Heading::Left, Heading::Up};

constexpr Heading opposite(Heading heading) {
    return static_cast<Heading>(static_cast<int>(heading) ^ 2);
}

constexpr Heading clockwise(Heading heading) {
    return static_cast<Heading>((static_cast<int>(heading) + 1) % 4);
}

/// The three ways that a snake can go on. Straight on comes first.
constexpr std::array<Heading, 3> waysOnFrom(Heading ahead) {
    return {ahead, clockwise(ahead), opposite(clockwise(ahead))};
}

/// The cell `steps` away in a straight line. It may be off the board.
constexpr Cell moved(Cell cell, Heading heading, int steps = 1) {
    switch (heading) {
    case Heading::Right: return {cell.column + steps, cell.row};
    case Heading::Down: return {cell.column, cell.row + steps};
    case Heading::Left: return {cell.column - steps, cell.row};
    case Heading::Up: return {cell.column, cell.row - steps};
    }
    return cell;
}

/// Columns plus rows.
inline int stepsBetween(Cell first, Cell second) {
    return std::abs(first.column - second.column) + std::abs(first.row - second.row);
}

/// R, D, L or U, as in a list of moves.
constexpr char letterOf(Heading heading) {
    return "RDLU"[static_cast<int>(heading)];
}

constexpr std::optional<Heading> headingFromLetter(char letter) {
    switch (letter) {
    case 'R': return Heading::Right;
    case 'D': return Heading::Down;
    case 'L': return Heading::Left;
    case 'U': return Heading::Up;
    default: return std::nullopt;
    }
}

} // namespace garden
