#include "editor/importing/text/paragraph_gatherer.h"

#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"

namespace garden {
namespace {

constexpr std::size_t mostLinesInParagraph = 20'000;

QString textOf(LetterSpan letters) {
    QString text;
    for (const Letter letter : letters)
        text += QStringView(QChar::fromUcs4(letter.value));
    return text;
}

/// Two rows, a line that is no row, and five more of that length are one grid, which must not be cut
/// short.
bool areTornApart(const TextRows& above, const TextRows& below) {
    const std::size_t larger = std::max(above.size(), below.size());
    return !above.empty() && above.back().line + 2 == below.front().line &&
           looksLikeRow(above.back().letters) && looksLikeRow(below.front().letters) &&
           above.size() <= limits::height.highest &&
           std::min(above.size(), below.size()) < limits::height.lowest && larger != limits::standardHeight &&
           commonLength(above) == commonLength(below);
}

} // namespace

ParagraphGatherer::ParagraphGatherer(const ReadOptions& options)
    : m_options(options), m_walls(options.walls.toStdU32String()) {}

void ParagraphGatherer::add(TextRow line) {
    line.letters = visibleLetters(std::move(line.letters));
    const int length = lengthOfRow(line);
    place(std::exchange(m_waiting, std::move(line)), length);
}

std::vector<FoundGrid> ParagraphGatherer::take() {
    add({});
    finish();
    keep(std::move(m_piece));
    return std::move(m_grids);
}

void ParagraphGatherer::place(TextRow line, int nextLength) {
    const int length = lengthOfRow(line);
    const bool fitsNeighbour = length == m_lastLength || length == nextLength;
    const bool isGap = isBlankRow(line) && length * 2 <= std::max(m_lastLength, nextLength);
    m_lastLength = length;
    if (!fitsNeighbour && isWords(line)) {
        finish();
        m_title = textOf(trimmedOf(line.letters, U" \t;#/:"));
    } else if (isGap) {
        addEmptyLine(std::move(line));
    } else {
        if (m_lines.size() >= mostLinesInParagraph)
            throw boardPastLimit(m_lines.front().line);
        m_lines.push_back(std::move(line));
    }
}

/// `Level 2` and `; 1` are words. `#a  b#` is a row with two keys in it.
bool ParagraphGatherer::isWords(const TextRow& line) const {
    const LetterSpan letters = trimmedOf(line.letters, blankLetters);
    const auto isWordLetter = [&](Letter letter) {
        return QChar::isLetterOrNumber(letter.value) && !isOneOf(letter.value, m_walls);
    };
    return std::ranges::any_of(letters, isWordLetter) && !looksLikeRow(line.letters) &&
           !(isOneOf(letters.front().value, m_walls) && isOneOf(letters.back().value, m_walls));
}

/// An empty line ends a grid, unless it can still be one of twelve rows.
void ParagraphGatherer::addEmptyLine(TextRow line) {
    if (m_lines.empty())
        return;
    line.letters.clear();
    m_lines.push_back(std::move(line));
    if (m_lines.size() > limits::standardHeight)
        finish();
}

void ParagraphGatherer::finish() {
    TextRows lines = std::exchange(m_lines, {});
    const auto isEmpty = [](const TextRow& line) { return line.letters.empty(); };
    while (!lines.empty() && isEmpty(lines.back()))
        lines.pop_back();
    // Twelve rows of sixteen are one level, whether empty lines are rows of grass or come on top of them.
    if (commonLength(lines) == limits::standardWidth) {
        if (std::ssize(lines) - std::ranges::count_if(lines, isEmpty) == limits::standardHeight)
            std::erase_if(lines, isEmpty);
        if (lines.size() == limits::standardHeight &&
            std::ranges::count_if(lines, isEmpty) * 2 < limits::standardHeight) {
            addPiece(std::move(lines));
            return;
        }
    }
    for (auto start = lines.begin(); start != lines.end();) {
        const auto end = std::find_if(start, lines.end(), isEmpty);
        addPiece({start, end});
        start = std::find_if_not(end, lines.end(), isEmpty);
    }
}

void ParagraphGatherer::addPiece(TextRows rows) {
    if (areTornApart(m_piece.rows, rows)) {
        m_piece.rows.push_back({.line = rows.front().line - 1});
        m_piece.rows.insert(m_piece.rows.end(), rows.begin(), rows.end());
    } else {
        keep(std::exchange(m_piece, {std::move(rows), std::exchange(m_title, {})}));
    }
}

void ParagraphGatherer::keep(FoundGrid grid) {
    dropStrangeEdges(grid, m_options);
    const auto isEven = [&](const TextRow& row) { return lengthOfRow(row) == lengthOfRow(grid.rows[0]); };
    if (grid.rows.size() < limits::height.lowest ||
        !(grid.looksLikeLevel() || (std::ranges::all_of(grid.rows, isEven) && !grid.isWords())))
        return;
    if (m_grids.size() > 2 * limits::levelsInPack)
        throw FileError(describeLevelLimit());
    m_grids.push_back(std::move(grid));
}

} // namespace garden
