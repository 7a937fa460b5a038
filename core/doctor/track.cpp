#include "core/doctor/track.h"

#include <algorithm>

namespace garden {

Path pathOf(const std::string& letters) {
    Path path;
    for (const char letter : letters)
        path.push_back(*headingFromLetter(letter));
    return path;
}

std::string lettersOf(const Path& path) {
    std::string letters;
    for (const Heading heading : path)
        letters += letterOf(heading);
    return letters;
}

Track::Track(const MoveTable& moves, int firstCell, Path headings)
    : m_headings(std::move(headings)), m_firstPlaces(moves.cellCount(), -1) {
    int cell = firstCell;
    for (const Heading heading : m_headings) {
        m_nextPlaces.push_back(m_firstPlaces[cell]);
        m_firstPlaces[cell] = length();
        m_cells.push_back(cell);
        cell = moves.next(cell, heading);
    }
}

Track Track::reversed(const MoveTable& moves) const {
    // Every move is reversible: see MoveTable.
    Path back(m_headings.rbegin(), m_headings.rend());
    std::ranges::transform(back, back.begin(), opposite);
    return {moves, m_cells.front(), std::move(back)};
}

} // namespace garden
