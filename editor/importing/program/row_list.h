#pragma once

#include "editor/importing/program/value.h"
#include "editor/importing/text/row_block.h"

#include <deque>

namespace garden::program {

/// `sentence` has %1 for the line.
Note faultOnLine(Place place, const LaterText& sentence);
/// That a level depends on running the code at `place`.
Note computedAt(Place place);

/// Gathers the entries of a list, or of a run of statements, that may turn out to be a grid.
class RowList {
public:
    /// A row, or something that stands where a row should. Gives whether it was a row.
    bool add(const Value& entry);
    void addRows(TextRows rows);
    /// `isRowLike` if it shows that the list is meant to hold rows.
    void addComputed(Place place, bool isRowLike);
    void addFault(const Note& fault);
    void addAll(RowList other);

    bool hasFault() const { return !m_grid.faults.isEmpty(); }
    std::size_t rowCount() const { return m_grid.rows.size(); }
    /// Whether it is a grid, if perhaps a damaged one.
    bool isGrid() const { return m_grid.looksLikeLevel(); }
    /// Whether it shows a few rows at least, or the working out of some.
    bool hasTraceOfGrid() const { return m_hasTrace; }

    FoundGrid& found() { return m_grid; }

private:
    bool hasRoomForFaultOn(int line) const;

    FoundGrid m_grid;
    bool m_hasTrace = false;
};

/// A grid in a program, or the trace of one.
struct Candidate {
    RowList rows;
    QStringView spelling;
    int line = 0;
    /// Its title is that of a whole list of levels, and needs a number.
    bool isOneOfMany = false;
    /// Its rows stand in no list, so a gap between them may part two levels.
    bool isLoose = false;
    /// The bracket that it stands in is never closed, so rows may be missing.
    std::optional<Place> unclosed;
    /// Where its last row was added, and the candidate that a different block had added to before it.
    int block = 0;
    Candidate* alternative = nullptr;
};

/// Adding one moves no other.
using Candidates = std::deque<Candidate>;

} // namespace garden::program
