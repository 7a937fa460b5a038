#pragma once

#include "core/game/move_table.h"

#include <string>
#include <vector>

namespace garden {

using Path = std::vector<Heading>;

/// Between a path and the letters U, D, L and R.
Path pathOf(const std::string& letters);
std::string lettersOf(const Path& path);

/// A closed walk on which the snake can stay for ever. A place is a step's number along it.
class Track {
public:
    Track(const MoveTable& moves, int firstCell, Path headings);

    int length() const { return static_cast<int>(m_cells.size()); }
    int after(int place) const { return place + 1 == length() ? 0 : place + 1; }
    int cellAt(int place) const { return m_cells[place]; }
    /// The heading that leaves that place.
    Heading headingAt(int place) const { return m_headings[place]; }

    /// The places on one cell, as a chain that ends with -1.
    int firstPlaceOn(int cell) const { return m_firstPlaces[cell]; }
    int nextPlaceOnSameCell(int place) const { return m_nextPlaces[place]; }

    Track reversed(const MoveTable& moves) const;

private:
    Path m_headings;
    std::vector<int> m_cells;
    std::vector<int> m_firstPlaces;
    std::vector<int> m_nextPlaces;
};

} // namespace garden
