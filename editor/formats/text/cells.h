#pragma once

#include "editor/formats/text/letters.h"

#include <optional>

namespace garden {

/// The letters of a row that has one to a cell, split by commas, semicolons, tabs, bars or spaces, quoted
/// or not. None if the text is not such a row.
std::optional<Letters> lettersOfCells(LetterSpan text);

} // namespace garden
