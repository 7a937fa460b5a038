#pragma once

#include "editor/formats/text/row_block.h"

/// Grids whose rows have nothing wrapped around them, so that any letter can be a cell, and a space too:
/// another game's level, or the strings of a program.
namespace garden {

/// The grids in another game's text, for ReadOptions::walls. Lines that are in none get a note.
/// Throws FileError past a limit.
std::vector<FoundGrid> gridsOfAnotherGame(QStringView text, const ReadOptions& options, QList<Note>& notes);

/// The grids in the lines of one string, without the indentation that they share.
std::vector<FoundGrid> gridsInString(std::vector<TextRow> lines, const ReadOptions& options);

/// Takes off what is only layout inside a program's strings: a title among them, separators, and blanks.
void tidyRowsOfStrings(FoundGrid& grid, const ReadOptions& options);

} // namespace garden
