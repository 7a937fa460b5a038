#pragma once

#include "editor/importing/text/letters.h"

#include <optional>

namespace garden {

/// The letters of a row that has one to a cell, split by commas, semicolons, tabs, bars or spaces, quoted
/// or not. None if the text is not such a row.
std::optional<Letters> lettersOfCells(LetterSpan text);

/// Whether commas, semicolons, tabs or bars part the text. Spaces might be another game's grass.
bool hasCellSeparators(LetterSpan text);

inline bool isTileCell(Letter letter) {
    return letter.value != emptyCell && letter.value != remarkCell;
}

/// Takes off what a sheet has around its grid: a key or remarks beside it, separators at the rows' ends, and
/// empty margins where the grid spells out its grass.
void dropCellLayout(TextRows& rows);

/// Cuts away the empty rows and columns around the filled cells.
void cropMargins(TextRows& rows);

} // namespace garden
