#pragma once

#include "editor/importing/text/exact_rows.h"

namespace garden {

/// Parts exact rows into grids, at empty lines and at titles. Throws FileError past a limit.
class ParagraphGatherer {
public:
    explicit ParagraphGatherer(const ReadOptions& options);

    void add(TextRow line);
    std::vector<FoundGrid> take();

private:
    void place(TextRow line, int nextLength);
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
};

} // namespace garden
