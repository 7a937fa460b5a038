#pragma once

#include "editor/paper/page_flow.h"

/// The hand-out "Write the moves", and its answers.
namespace garden {

/// Nobody would write out a longer win, or check it.
inline constexpr int mostMovesOnPaper = 400;

struct SolvedPuzzle {
    SharedLevel level;
    QString title;
    Solution solution;
    OwnPictures pictures;
};

/// Begins a page for pupils, with the board and a box for each move. Of the solution it shows only the par.
void addMoveSheet(PageFlow& flow, const SolvedPuzzle& puzzle, const QString& caption);
/// Goes on where the page is, with the solution drawn and written out.
void addMoveAnswers(PageFlow& flow, const SolvedPuzzle& puzzle);

} // namespace garden
