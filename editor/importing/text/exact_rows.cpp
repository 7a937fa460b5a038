#include "editor/importing/text/exact_rows.h"

#include "editor/base/text.h"

#include <set>

namespace garden {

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

} // namespace garden
