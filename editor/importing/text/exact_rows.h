#pragma once

#include "editor/importing/text/row_block.h"

/// For rows that have nothing wrapped around them, so that any letter can be a cell, and a space too: another
/// game's level, or the strings of a program.
namespace garden {

inline constexpr std::u32string_view blankLetters = U" \t";

int lengthOfRow(const TextRow& row);
bool isBlankRow(const TextRow& row);

template <typename Test>
bool holdsForMost(const TextRows& rows, Test test) {
    return std::ranges::count_if(rows, test) * 4 >= std::ssize(rows) * 3;
}

/// Drops the lines at the top and bottom that are of another length than the rows, and mostly of other
/// letters: `speed=3`, `-------`, or a level's name. A damaged row has the same letters, and stays.
void dropStrangeEdges(FoundGrid& grid, const ReadOptions& options);

/// An editor may have cut the blanks off each line's end, or left some behind.
void evenOutBlanks(FoundGrid& grid);

} // namespace garden
