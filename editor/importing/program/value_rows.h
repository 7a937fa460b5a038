#pragma once

#include "editor/importing/program/value.h"
#include "editor/importing/text/letters.h"

/// The rows that one value of a program spells. Quotes, commas and brackets are never among their letters.
namespace garden::program {

/// The lines of a Text, empty ones too. Without line ends in it, they are its lines in the source, as in
/// `"####" +` above `"#..#"`.
TextRows linesOfText(const Value& text);

/// The rows in `"####,#..#,#..#,####"`, or with spaces or bars between. None unless they are equally long.
TextRows rowsInOneLine(const TextRow& line);

/// A Text of one line, or a List of cells: `"#..#"` or `[1, 0, 0, 1]`.
std::optional<TextRow> rowOf(const Value& value);

struct CellLines {
    /// A row for each line of the source. None unless most parts are cells.
    TextRows rows;
    /// The first part that is no cell.
    const Value* other = nullptr;
};

CellLines linesOfCells(const Value& list);

inline constexpr int leastSureLength = 8;

/// Whether it is a row even with no others around it: `"X      X"`, but not `"--------"` or `"   Score"`.
bool isSureRow(const TextRow& row);

/// Whether this is the likely start of a row that only running the program would give: `"#" * width`.
bool looksLikeComputedRow(const Value& value);

} // namespace garden::program
