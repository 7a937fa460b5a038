#pragma once

#include "editor/importing/readers.h"

#include <QSize>

namespace garden {

/// What a person has decided about a file that could not be read as it was.
struct ImportChoices {
    /// The draft's text, corrected.
    QString text;
    std::map<char32_t, Tile> letters;
    /// These two are as in ReadOptions.
    std::optional<char32_t> startLetter;
    QString walls;
    /// None until she chooses.
    std::optional<SizeChoice> size;
};

/// What those choices make of it, and what is left to decide.
struct ImportAttempt {
    /// None while there is a problem.
    std::optional<ReadResult> result;
    /// Its place is in the text.
    Note problem;
    /// As much as could be read, and the faulty cells there.
    std::optional<Grid> grid;
    std::vector<Cell> cells;
    /// Its letters are those that need a meaning, with those that have been given one.
    TextAnnotations annotations;
    /// The size found, if it needs a choice or has had one.
    std::optional<QSize> oddSize;
};

ImportAttempt attemptImport(const Draft& draft, const ImportChoices& choices);

} // namespace garden
