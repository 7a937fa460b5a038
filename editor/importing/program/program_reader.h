#pragma once

#include "editor/importing/text/row_block.h"

/// Finds the levels in a program, which is never run. See docs/reference/programs.md for the forms.
namespace garden::program {

struct Reading {
    /// Grids of any size, and traces of grids: too few rows, or only a fault. Each has its variable or key
    /// as its title.
    std::vector<FoundGrid> grids;
    /// Whether the text is code, or has code in it.
    bool isProgram = false;
    /// The text without that code. Its lines keep their numbers.
    QString rest;
    /// Whether it is nothing but code, so that a line that starts with # is a comment and no wall.
    bool isOnlyCode = false;
    /// Where a level stands in comments, if there is no other. Otherwise 0.
    int commentedOutLine = 0;
    /// On rows in comments, beside a level.
    QList<Note> notes;
};

/// `text` has "\n" between lines. Throws FileError past a limit.
Reading readProgram(const QString& text, const ReadOptions& options);

} // namespace garden::program
