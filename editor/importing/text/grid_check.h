#pragma once

#include "editor/importing/text/row_block.h"

namespace garden {

struct CheckedGrid {
    /// Unknown and missing letters are grass.
    Grid grid;
    /// Where ReadOptions::startLetter stands.
    std::optional<Cell> start;
    /// One for each guess.
    QList<Note> notes;
    /// It has several kinds of letter, and none is among ReadOptions::walls.
    bool lacksWallLetters = false;
    TextAnnotations annotations;
    /// The first fault, if there is one, as a draft that lacks its text, file name and annotations.
    std::optional<Draft> fault;
};

/// Reads the letters of a grid, and checks its rows and size.
CheckedGrid checkGrid(const FoundGrid& found, const ReadOptions& options);

} // namespace garden
