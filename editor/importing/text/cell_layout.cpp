#include "editor/importing/text/cell_layout.h"

#include "editor/importing/text/cells.h"

#include <climits>
#include <set>

namespace garden {
namespace {

/// The columns that the filled cells of the rows span, from 0. `end` is past the last.
struct Columns {
    std::ptrdiff_t begin = INT_MAX;
    std::ptrdiff_t end = 0;

    void include(const TextRow& row) {
        for (std::ptrdiff_t index = 0; row.isCells && index < std::ssize(row.letters); ++index) {
            if (isTileCell(row.letters[index])) {
                begin = std::min(begin, index);
                end = std::max(end, index + 1);
            }
        }
    }
};

/// Empties the words beside a grid, and with them the letters of a key: the `#` before `wall`. The rows that
/// have no words show where the grid is.
void dropRemarks(TextRows& rows) {
    Columns grid;
    for (const TextRow& row : rows) {
        if (!row.has(remarkCell))
            grid.include(row);
    }
    // Rows with nothing in their last columns say too little, but then those columns are in the sixteen.
    if (grid.end - grid.begin < limits::standardWidth)
        grid = grid.end == 0 ? Columns{0, INT_MAX}
                             : Columns{grid.end - limits::standardWidth, grid.begin + limits::standardWidth};
    for (TextRow& row : rows) {
        const std::ptrdiff_t size = std::ssize(row.letters);
        const auto at = [&](std::ptrdiff_t index) {
            return row.letters.begin() + std::clamp<std::ptrdiff_t>(index, 0, size);
        };
        for (const std::span<Letter> side :
             {std::span(at(0), at(grid.begin)), std::span(at(grid.end), at(size))}) {
            if (std::ranges::count(side, remarkCell, &Letter::value) > 0)
                std::ranges::for_each(side, [](Letter& letter) { letter.value = emptyCell; });
        }
        for (Letter& letter : row.letters)
            letter.value = letter.value == remarkCell ? emptyCell : letter.value;
    }
}

/// Whether grass has a letter, such as the . in `#,.,#` or the 0 in `1,0,1`, and so is not an empty cell.
bool spellsOutGrass(const TextRows& rows) {
    std::set<char32_t> foreign;
    for (const TextRow& row : rows) {
        for (const Letter letter : row.letters) {
            if (letter.value == U'.')
                return true;
            if (letter.value != emptyCell && !tileFromLetter(QChar::toUpper(letter.value)))
                foreign.insert(letter.value);
        }
    }
    return foreign.size() > 1;
}

/// `#,.,.,#,` has four cells. Taking the end for a fifth would hide a short row.
void dropTrailingSeparators(TextRows& rows) {
    const auto isTooWide = [](const TextRow& row) {
        return row.isCells && row.width() > limits::standardWidth;
    };
    const auto canLoseEnd = [](const TextRow& row) {
        return !row.isCells || (row.letters.size() > 1 && row.letters.back().value == emptyCell);
    };
    while (std::ranges::all_of(rows, canLoseEnd) && std::ranges::any_of(rows, isTooWide)) {
        for (TextRow& row : rows) {
            if (row.isCells)
                row.letters.pop_back();
        }
    }
}

/// The rows without empty rows and margins, if that leaves no empty cell.
std::optional<TextRows> solidPartOf(const TextRows& rows) {
    TextRows filled;
    int gap = 0;
    for (const TextRow& row : rows) {
        gap += row.gap + (row.isEmpty() ? 1 : 0);
        if (!row.isEmpty()) {
            filled.push_back(row);
            filled.back().gap = std::exchange(gap, 0);
        }
    }
    cropMargins(filled);
    const bool hasHoles = std::ranges::any_of(filled, [](const TextRow& row) { return row.has(emptyCell); });
    return hasHoles ? std::nullopt : std::optional(filled);
}

} // namespace

void dropCellLayout(TextRows& rows) {
    if (std::ranges::any_of(rows, [](const TextRow& row) { return row.has(remarkCell); }))
        dropRemarks(rows);
    if (std::ranges::none_of(rows, [](const TextRow& row) { return row.has(emptyCell); }))
        return;
    const bool hasGrassLetter = spellsOutGrass(rows);
    if (hasGrassLetter)
        dropTrailingSeparators(rows);
    std::optional<TextRows> solid = solidPartOf(rows);
    if (!solid)
        return;
    // Twelve rows with nothing in them are a garden of grass.
    if (solid->empty() ? rows.size() != limits::standardHeight
                       : hasGrassLetter || !std::ranges::all_of(*solid, &TextRow::isCells))
        rows = std::move(*solid);
}

void cropMargins(TextRows& rows) {
    while (!rows.empty() && rows.back().isEmpty())
        rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, &TextRow::isEmpty));
    Columns filled;
    for (const TextRow& row : rows)
        filled.include(row);
    for (TextRow& row : rows) {
        if (!row.isCells)
            continue;
        row.letters.resize(std::min(filled.end, std::ssize(row.letters)));
        row.letters.erase(row.letters.begin(),
                          row.letters.begin() + std::min(filled.begin, std::ssize(row.letters)));
    }
}

} // namespace garden
