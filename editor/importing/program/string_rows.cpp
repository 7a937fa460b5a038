#include "editor/importing/program/string_rows.h"

#include "editor/importing/text/cells.h"
#include "editor/importing/text/exact_rows.h"

#include <set>

namespace garden::program {
namespace {

bool startsSourceLine(const TextRow& line) {
    return !line.letters.empty() && line.letters[0].column == 1;
}

/// The blanks that all lines start with. The first line does not count if it stands beside the quotes.
std::ptrdiff_t indentationOf(const TextRows& lines, bool anySize) {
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
void dropLayoutBlanks(TextRows& rows) {
    TextRows packed = rows;
    for (TextRow& row : packed)
        std::erase_if(row.letters, [](Letter letter) { return isOneOf(letter.value, blankLetters); });
    const std::set<char32_t> kinds = kindsOf(lettersOf(packed));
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
void splitIntoCellsIfAllAre(TextRows& rows) {
    TextRows split = rows;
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

std::vector<FoundGrid> gridsInString(TextRows lines, const ReadOptions& options) {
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
    for (TextRow& line : lines)
        gatherer.add(std::move(line));
    std::vector<FoundGrid> grids = gatherer.take();
    if (!grids.empty())
        grids.front().notes << gatherer.notes();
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
    for (TextRow& row : grid.rows)
        row.letters = (options.walls.isEmpty() ? plainLetters : visibleLetters)(std::move(row.letters));
    dropStrangeEdges(grid, options);
    if (grid.rows.empty())
        return;
    splitIntoCellsIfAllAre(grid.rows);
    if (holdsAnyOf(lettersOf(grid.rows), blankLetters))
        dropLayoutBlanks(grid.rows);
}

} // namespace garden::program
