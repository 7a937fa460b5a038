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

/// Parts exact rows into grids, at empty lines and at titles. Throws FileError past a limit.
class ParagraphGatherer {
public:
    explicit ParagraphGatherer(const ReadOptions& options);

    void add(TextRow line);
    std::vector<FoundGrid> take();
    /// One for each grid of two or three rows, which is left out.
    const QList<Note>& notes() const { return m_notes; }

private:
    void place(TextRow line, const TextRow& next);
    bool isWords(const TextRow& line) const;
    void addEmptyLine(TextRow line);
    void finish();
    void addPiece(TextRows rows);
    void keep(FoundGrid grid);

    const ReadOptions& m_options;
    std::u32string m_walls;
    /// A line is placed once the length of the next is known.
    TextRow m_waiting;
    TextRows m_lines;
    int m_lastLength = 0;
    QString m_title;
    /// The last rows, which the next may yet belong to.
    FoundGrid m_piece;
    std::vector<FoundGrid> m_grids;
    QList<Note> m_notes;
};

/// The grids in another game's bare text, for ReadOptions::walls. Lines that are in none get a note.
/// Throws FileError past a limit.
std::vector<FoundGrid> gridsOfAnotherGame(QStringView text, const ReadOptions& options, QList<Note>& notes);

} // namespace garden
