#pragma once

#include "editor/importing/text/letters.h"

namespace garden {

/// What one line of a text is: rows, words, or neither.
struct LineContent {
    /// Several where a whole list stands on one line.
    TextRows rows;
    bool isWords = false;
    /// What the line adds to the gap before the next row.
    int gapAfter = 0;
};

/// Takes off quoting, bullets, line numbers, brackets, quotes and separators, and gives the rows inside.
LineContent readLine(QStringView line, const ReadOptions& options);

} // namespace garden
