#pragma once

#include "editor/importing/text/row_block.h"

namespace garden {

/// The grids in another game's bare text, for ReadOptions::walls. Lines that are in none get a note.
/// Throws FileError past a limit.
std::vector<FoundGrid> gridsOfAnotherGame(QStringView text, const ReadOptions& options, QList<Note>& notes);

} // namespace garden
