#include "editor/formats/text/exact_grids.h"

#include "editor/formats/text/cells.h"
#include "editor/formats/text/rows.h"
#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"

#include <set>

namespace garden {
namespace {

using ExactRows = std::vector<TextRow>;

constexpr std::u32string_view blankLetters = U" \t";

int lengthOfRow(const TextRow& row) {
    return static_cast<int>(row.letters.size());
}

bool isBlankRow(const TextRow& row) {
    return trimmedOf(row.letters, blankLetters).empty();
}

template <typename Test>
bool holdsForMost(const ExactRows& rows, Test test) {
    return std::ranges::count_if(rows, test) * 4 >= std::ssize(rows) * 3;
}

/// Drops the lines at the top and bottom that are of another length than the rows, and mostly of other
/// letters: `speed=3`, `-------`, or a level's name. A damaged row has the same letters, and stays.
void dropStrangeEdges(FoundGrid& grid, const ReadOptions& options) {
    ExactRows& rows = grid.rows;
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
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, isStrange));
    while (!rows.empty() && isStrange(rows.back()))
        rows.pop_back();
}

/// An editor may have cut the blanks off each line's end, or left some behind.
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
            Text::tr("The rows are of different lengths, so the short ones were padded with grass.")};
    for (TextRow& row : grid.rows)
        row.letters.resize(width, {U' ', row.letters.empty() ? 1 : row.letters.back().column + 1});
}

/// Parts lines into grids, at empty lines and at titles.
class ParagraphGatherer {
public:
    explicit ParagraphGatherer(const ReadOptions& options)
        : m_options(options), m_walls(options.walls.toStdU32String()) {}

    /// `nextLength` is that of the line below.
    void add(TextRow line, int nextLength) {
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

    std::vector<FoundGrid> take() {
        finish();
        keep(std::move(m_piece));
        return std::move(m_grids);
    }

private:
    static constexpr std::size_t mostLinesInParagraph = 20'000;

    static QString textOf(LetterSpan letters) {
        QString text;
        for (const Letter letter : letters)
            text += QStringView(QChar::fromUcs4(letter.value));
        return text;
    }

    /// `Level 2` and `; 1` are words. `#a  b#` is a row with two keys in it.
    bool isWords(const TextRow& line) const {
        const LetterSpan letters = trimmedOf(line.letters, blankLetters);
        const auto isWordLetter = [&](Letter letter) {
            return QChar::isLetterOrNumber(letter.value) && !isOneOf(letter.value, m_walls);
        };
        return std::ranges::any_of(letters, isWordLetter) && !looksLikeRow(line.letters) &&
               !(isOneOf(letters.front().value, m_walls) && isOneOf(letters.back().value, m_walls));
    }

    /// An empty line ends a grid, unless it can still be one of twelve rows.
    void addEmptyLine(TextRow line) {
        if (m_lines.empty())
            return;
        line.letters.clear();
        m_lines.push_back(std::move(line));
        if (m_lines.size() > limits::standardHeight)
            finish();
    }

    void finish() {
        ExactRows lines = std::exchange(m_lines, {});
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

    void addPiece(ExactRows rows) {
        if (areTornApart(m_piece.rows, rows)) {
            m_piece.rows.push_back({.line = rows.front().line - 1});
            m_piece.rows.insert(m_piece.rows.end(), rows.begin(), rows.end());
        } else {
            keep(std::exchange(m_piece, {std::move(rows), std::exchange(m_title, {})}));
        }
    }

    /// Two rows, a line that is no row, and five more of that length are one grid, which must not be cut
    /// short.
    static bool areTornApart(const ExactRows& above, const ExactRows& below) {
        const std::size_t larger = std::max(above.size(), below.size());
        return !above.empty() && above.back().line + 2 == below.front().line &&
               looksLikeRow(above.back().letters) && looksLikeRow(below.front().letters) &&
               above.size() <= limits::height.highest &&
               std::min(above.size(), below.size()) < limits::height.lowest &&
               larger != limits::standardHeight && commonLength(above) == commonLength(below);
    }

    void keep(FoundGrid grid) {
        dropStrangeEdges(grid, m_options);
        const auto isEven = [&](const TextRow& row) { return lengthOfRow(row) == lengthOfRow(grid.rows[0]); };
        if (grid.rows.size() < limits::height.lowest ||
            !(grid.looksLikeLevel() || (std::ranges::all_of(grid.rows, isEven) && !grid.isWords())))
            return;
        if (m_grids.size() > 2 * limits::levelsInPack)
            throw FileError(describeLevelLimit());
        m_grids.push_back(std::move(grid));
    }

    const ReadOptions& m_options;
    std::u32string m_walls;
    ExactRows m_lines;
    int m_lastLength = 0;
    QString m_title;
    /// The last rows, which the next may yet belong to.
    FoundGrid m_piece;
    std::vector<FoundGrid> m_grids;
};

/// Rows in code that could not be read as a program, such as `add [X  X] to [level v]`: what stands in the
/// first quotes or brackets of each.
void takeOutOfMarks(ExactRows& rows) {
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

bool startsSourceLine(const TextRow& line) {
    return !line.letters.empty() && line.letters[0].column == 1;
}

/// The blanks that all lines start with. The first line does not count if it stands beside the quotes.
std::ptrdiff_t indentationOf(const ExactRows& lines, bool anySize) {
    std::set<std::ptrdiff_t> indents;
    for (const TextRow& line : lines) {
        if (startsSourceLine(line) && !isBlankRow(line))
            indents.insert(trimmedOf(line.letters, blankLetters).data() - line.letters.data());
    }
    const std::ptrdiff_t indent = indents.empty() ? 0 : *indents.begin();
    // Where rows start with spaces for grass, a first column of them may be what makes up 16×12.
    const int length = commonLength(lines);
    const int spare = length - limits::standardWidth;
    const bool isStandard = std::ranges::count(lines, length, lengthOfRow) == limits::standardHeight &&
                            spare >= 0 && spare % 4 == 0;
    const bool isUsualIndent = indent % 2 == 0 && anySize;
    return indents.size() > 1 && isStandard && !isUsualIndent ? std::min<std::ptrdiff_t>(indent, spare)
                                                              : indent;
}

/// `"# . . #"` and `"#..#  "`, but not `"X  X"`, nor a maze of dots with a few spaces in it.
void dropLayoutBlanks(ExactRows& rows) {
    ExactRows packed = rows;
    std::set<char32_t> kinds;
    for (TextRow& row : packed) {
        std::erase_if(row.letters, [](Letter letter) { return isOneOf(letter.value, blankLetters); });
        std::ranges::transform(row.letters, std::inserter(kinds, kinds.end()), &Letter::value);
    }
    const int length = commonLength(packed);
    const int spacedLength = commonLength(rows);
    const bool isEvenPacked =
        holdsForMost(packed, [&](const TextRow& row) { return lengthOfRow(row) == length; }) &&
        lengthOfRow(std::ranges::max(packed, {}, lengthOfRow)) <= length + 2;
    const bool isEvenSpaced =
        std::ranges::all_of(rows, [&](const TextRow& row) { return lengthOfRow(row) == spacedLength; });
    const bool blanksAreCells =
        isEvenSpaced && (spacedLength == length || spacedLength == limits::standardWidth);
    if ((kinds.size() > 1 || kinds.contains(U'.')) && length >= limits::width.lowest && isEvenPacked &&
        !blanksAreCells)
        rows = std::move(packed);
}

/// `"1,0,0,1"`
void splitIntoCellsIfAllAre(ExactRows& rows) {
    ExactRows split = rows;
    for (TextRow& row : split) {
        const std::optional<Letters> cells =
            hasCellSeparators(row.letters) ? lettersOfCells(row.letters) : std::nullopt;
        if (!cells)
            return;
        row.letters = *cells;
        row.isCells = true;
    }
    dropCellLayout(split);
    rows = std::move(split);
}

} // namespace

std::vector<FoundGrid> gridsOfAnotherGame(QStringView text, const ReadOptions& options, QList<Note>& notes) {
    // Too long for a row either way, and a huge line must not take memory.
    constexpr qsizetype longestLine = 4 * limits::width.highest;
    ParagraphGatherer gatherer(options);
    TextRow above;
    qsizetype filledLines = 0;
    forEachLine(text, [&](QStringView line, int number) {
        filledLines += line.trimmed().isEmpty() ? 0 : 1;
        TextRow row{exactLetters(line.left(longestLine)), number};
        gatherer.add(std::move(above), lengthOfRow(row));
        above = std::move(row);
    });
    gatherer.add(std::move(above), 0);

    std::vector<FoundGrid> grids = gatherer.take();
    for (FoundGrid& grid : grids) {
        filledLines -= std::ranges::count_if(grid.rows, std::not_fn(isBlankRow));
        grid.notes.clear();
        takeOutOfMarks(grid.rows);
        evenOutBlanks(grid);
    }
    if (filledLines > 0 && grids.size() == 1) {
        notes << Note{Text::tr("Lines %1 to %2 were taken as the level, and the other lines left out.")
                          .arg(grids[0].rows.front().line)
                          .arg(grids[0].rows.back().line)};
    } else if (filledLines > 0) {
        notes << Note{Text::tr("The lines between the grids were left out.")};
    }
    return grids;
}

std::vector<FoundGrid> gridsInString(std::vector<TextRow> lines, const ReadOptions& options) {
    if (std::ranges::count_if(lines, [](const TextRow& line) { return looksLikeRow(line.letters); }) <
        limits::height.lowest - 1)
        return {};
    const std::ptrdiff_t indent = indentationOf(lines, options.anySize);
    for (TextRow& line : lines) {
        if (startsSourceLine(line))
            line.letters.erase(line.letters.begin(),
                               line.letters.begin() + std::min(indent, std::ssize(line.letters)));
    }
    ParagraphGatherer gatherer(options);
    for (std::size_t index = 0; index < lines.size(); ++index)
        gatherer.add(std::move(lines[index]), index + 1 < lines.size() ? lengthOfRow(lines[index + 1]) : 0);
    std::vector<FoundGrid> grids = gatherer.take();
    for (FoundGrid& grid : grids) {
        tidyRowsOfStrings(grid, options);
        // One odd row among even ones is a slip, and not the shape of a ragged level.
        if (!options.walls.isEmpty() && !grid.isMostlyEven())
            evenOutBlanks(grid);
    }
    return grids;
}

void tidyRowsOfStrings(FoundGrid& grid, const ReadOptions& options) {
    if (grid.rows.size() < limits::height.lowest || grid.rows[0].isCells)
        return;
    if (options.walls.isEmpty()) {
        for (TextRow& row : grid.rows)
            row.letters = plainLetters(std::move(row.letters));
    }
    dropStrangeEdges(grid, options);
    if (grid.rows.empty())
        return;
    splitIntoCellsIfAllAre(grid.rows);
    if (std::ranges::any_of(grid.rows, [](const TextRow& row) { return row.has(U' ') || row.has(U'\t'); }))
        dropLayoutBlanks(grid.rows);
}

} // namespace garden
