#pragma once

#include "editor/importing/text/letters.h"

namespace garden {

/// Rows that belong together, before their letters are read.
struct FoundGrid {
    TextRows rows;
    /// The words above it, or its variable.
    QString title;
    QList<Note> notes;
    /// Why the rows are not the whole level, whatever their letters are: one for each line that is computed.
    QList<Note> faults;
    /// The words above it end in a colon, as a form's do.
    bool isUnderColon = false;

    /// The width of most rows.
    int width() const;
    bool isStandard() const;
    /// Whether most rows are equally long, unlike those of a drawing in letters.
    bool isMostlyEven() const;
    /// Whether most lines have a word in them.
    bool isWords() const;
    /// Whether it has the rows of a level, in any letters and however damaged. A drawing in letters has not:
    /// its lines are uneven, and use many signs.
    bool looksLikeLevel() const;
    /// Whether it has two or three even rows, and would be a level with more.
    bool hasTooFewRows() const;
};

inline constexpr qsizetype mostNotesOnScraps = 20;

Note strayLineNote(int line);
Note tooFewRowsNote(const FoundGrid& grid);

/// Parts a run of rows with no words between them into grids. A blank line may be inside a grid or between
/// two, and an empty row of a sheet may be grass or margin: the reading that gives 16×12 wins.
std::vector<FoundGrid> gridsInBlock(TextRows rows, bool anySize);

} // namespace garden
