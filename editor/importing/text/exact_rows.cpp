#include "editor/importing/text/exact_rows.h"

#include "editor/base/text.h"
#include "editor/base/words/level_messages.h"
#include "editor/packs/rows.h"

#include <QRegularExpression>

#include <set>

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

/// Rows in code that could not be read as a program, such as `add [X  X] to [level v]`: what stands in the
/// first quotes or brackets of each.
void takeOutOfMarks(TextRows& rows) {
    for (const std::u32string_view marks : {U"\"", U"'", U"[]"}) {
        const auto isEnclosed = [&](const TextRow& row) {
            const std::vector<LetterSpan> parts = splitAt(row.letters, marks);
            return parts.size() >= 3 && looksLikeRow(parts[1]);
        };
        if (!holdsForMost(rows, isEnclosed))
            continue;
        for (TextRow& row : rows) {
            if (const std::vector<LetterSpan> parts = splitAt(row.letters, marks); parts.size() >= 2)
                row.letters = Letters(parts[1].begin(), parts[1].end());
        }
    }
    const auto endsInItsOnlyComma = [](const TextRow& row) {
        return std::ranges::count(row.letters, U',', &Letter::value) == 1 && row.letters.back().value == U',';
    };
    if (!holdsForMost(rows, endsInItsOnlyComma))
        return;
    for (TextRow& row : rows)
        row.letters.resize(row.letters.size() - (endsInItsOnlyComma(row) ? 1 : 0));
}

/// `Stage 2` above a row that happens to be as long: it has a word, and hardly a letter of the lines around
/// it.
bool isTitleBeside(const TextRow& line, const TextRow& next, const TextRows& above) {
    static const QRegularExpression word(R"([\p{L}\x{FFFD}]{3}|\p{Lo}{2})");
    std::set<char32_t> around = kindsOf(next.letters);
    if (!above.empty())
        around.merge(kindsOf(above.back().letters));
    const auto isAround = [&](Letter letter) {
        return letter.value != U' ' && around.contains(letter.value);
    };
    return textOf(line.letters).contains(word) &&
           std::ranges::count_if(line.letters, isAround) * 3 < lengthOfRow(line);
}

/// Whether the first row is `=======` or `### LEVEL 1 ###`, in letters that no other row has.
bool isBanner(const TextRows& rows, const ReadOptions& options) {
    static const QRegularExpression banner(R"(^([=_*~-])\1+$|(?<= )\p{L}{3,}(?= ))");
    if (rows.size() <= limits::height.lowest)
        return false;
    const QString marks = banner.match(textOf(rows.front().letters)).captured();
    const auto isElsewhere = [&](QChar mark) {
        return options.walls.contains(mark) ||
               std::any_of(rows.begin() + 1, rows.end(),
                           [&](const TextRow& row) { return row.has(mark.unicode()); });
    };
    return !marks.isEmpty() && std::ranges::none_of(marks, isElsewhere);
}

/// A huge line must not take memory. It keeps a letter of its far end, or it could pass for a short row with
/// blanks after it.
QString shortenedIfHuge(QStringView line) {
    const QStringView start = line.left(qsizetype{4} * limits::width.highest);
    return start.toString().append(line.sliced(start.size()).trimmed().right(1));
}

} // namespace

int lengthOfRow(const TextRow& row) {
    return static_cast<int>(row.letters.size());
}

bool isBlankRow(const TextRow& row) {
    return trimmedOf(row.letters, blankLetters).empty();
}

void dropStrangeEdges(FoundGrid& grid, const ReadOptions& options) {
    TextRows& rows = grid.rows;
    const int length = commonLength(rows);
    std::set<char32_t> known;
    for (const char32_t wall : options.walls.toStdU32String())
        known.insert(wall);
    for (const TextRow& row : rows) {
        if (lengthOfRow(row) == length && looksLikeRow(row.letters))
            std::ranges::transform(row.letters, std::inserter(known, known.end()), &Letter::value);
    }
    const auto isStrange = [&](const TextRow& row) {
        int balance = 0;
        for (const Letter letter : row.letters)
            balance += isOneOf(letter.value, blankLetters) ? 0 : known.contains(letter.value) ? 1 : -1;
        const bool strange = lengthOfRow(row) != length && (balance < 0 || isBlankRow(row));
        if (strange && !isBlankRow(row))
            grid.notes << strayLineNote(row.line);
        return strange;
    };
    if (!options.walls.isEmpty() && isBanner(rows, options)) {
        grid.notes << strayLineNote(rows.front().line);
        rows.erase(rows.begin());
    }
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isStrange));
    while (!rows.empty() && isStrange(rows.back()))
        rows.pop_back();
}

void evenOutBlanks(FoundGrid& grid) {
    const auto hasSpace = [](const TextRow& row) { return row.has(U' '); };
    if (std::ranges::none_of(grid.rows, hasSpace))
        return;
    std::size_t width = commonLength(grid.rows);
    for (TextRow& row : grid.rows) {
        while (row.letters.size() > width && row.letters.back().value == U' ')
            row.letters.pop_back();
    }
    // Where grass has a letter of its own, a short row has lost a cell.
    if (std::ranges::none_of(grid.rows, hasSpace))
        return;
    width = lengthOfRow(std::ranges::max(grid.rows, {}, lengthOfRow));
    if (std::ranges::any_of(grid.rows, [&](const TextRow& row) { return row.letters.size() < width; }))
        grid.notes << Note{
            Text::later("The rows are of different lengths, so the short ones were padded with grass.")};
    for (TextRow& row : grid.rows)
        row.letters.resize(width, {U' ', row.letters.empty() ? 1 : row.letters.back().column + 1});
}

ParagraphGatherer::ParagraphGatherer(const ReadOptions& options)
    : m_options(options), m_walls(options.walls.toStdU32String()) {}

void ParagraphGatherer::add(TextRow line) {
    line.letters = visibleLetters(std::move(line.letters));
    TextRow before = std::exchange(m_waiting, std::move(line));
    place(std::move(before), m_waiting);
}

std::vector<FoundGrid> ParagraphGatherer::take() {
    add({});
    finish();
    keep(std::move(m_piece));
    return std::move(m_grids);
}

void ParagraphGatherer::place(TextRow line, const TextRow& next) {
    const int length = lengthOfRow(line);
    const int nextLength = lengthOfRow(next);
    const bool fitsNeighbour = length == m_lastLength || length == nextLength;
    const bool isGap = isBlankRow(line) && length * 2 <= std::max(m_lastLength, nextLength);
    m_lastLength = length;
    if (isWords(line) && (!fitsNeighbour || isTitleBeside(line, next, m_lines))) {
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
        return (QChar::isLetterOrNumber(letter.value) || letter.value == QChar::ReplacementCharacter) &&
               !isOneOf(letter.value, m_walls);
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
    if (grid.hasTooFewRows())
        addNoteUpTo(mostNotesOnScraps, m_notes, tooFewRowsNote(grid));
    if (grid.rows.size() < limits::height.lowest ||
        !(grid.looksLikeLevel() || (std::ranges::all_of(grid.rows, isEven) && !grid.isWords())))
        return;
    if (m_grids.size() > 2 * limits::levelsInPack)
        throw FileError(describeLevelLimit());
    m_grids.push_back(std::move(grid));
}

std::vector<FoundGrid> gridsOfAnotherGame(QStringView text, const ReadOptions& options, QList<Note>& notes) {
    ParagraphGatherer gatherer(options);
    qsizetype filledLines = 0;
    forEachLine(text, [&](QStringView line, int number) {
        filledLines += line.trimmed().isEmpty() ? 0 : 1;
        gatherer.add({exactLetters(shortenedIfHuge(line)), number});
    });

    std::vector<FoundGrid> grids = gatherer.take();
    notes << gatherer.notes();
    for (FoundGrid& grid : grids) {
        filledLines -= std::ranges::count_if(grid.rows, std::not_fn(isBlankRow));
        grid.notes.clear();
        takeOutOfMarks(grid.rows);
        evenOutBlanks(grid);
    }
    if (filledLines > 0 && grids.size() == 1) {
        notes << Note{Text::later("Lines %1 to %2 were taken as the level, and the other lines left out.")
                          .arg(grids[0].rows.front().line)
                          .arg(grids[0].rows.back().line)};
    } else if (filledLines > 0) {
        notes << Note{Text::later("The lines between the grids were left out.")};
    }
    return grids;
}

} // namespace garden
