#pragma once

#include "editor/importing/program/row_list.h"

#include <deque>

namespace garden::program {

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
