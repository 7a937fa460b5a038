#pragma once

#include "editor/importing/program/row_list.h"

namespace garden::program {

/// Statements of one pattern, one after the other, that each hold a row: `print("#..#")`, `row3 = "#..#"`,
/// `level[3] = [1, 0, 0, 1]`, or the `"#..#",` of a list that was pasted without its brackets.
class RowRun {
public:
    /// None if the statement holds no row, or several.
    static std::optional<RowRun> startingAt(const Value& statement);

    /// Takes over the rows of `next` if it is of the same pattern.
    bool join(RowRun& next);

    RowList rows;
    /// From its first statement to its last.
    QStringView spelling;
    /// The first word of each statement: `row1`, `row2`, ….
    QStringList words;

private:
    QString m_pattern;
    /// The 3 of `row3` or `level[3]`.
    std::optional<int> m_number;
    Place m_place;
};

} // namespace garden::program
