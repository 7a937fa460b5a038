#include "editor/importing/text/cells.h"

#include <climits>
#include <set>

namespace garden {
namespace {

struct SplitCell {
    LetterSpan content;
    int column;
};

char32_t cellSeparatorIn(LetterSpan text) {
    char32_t separator = U' ';
    std::ptrdiff_t most = 2;
    // Tabs come last and need a clear lead, because they also indent.
    for (const char32_t mark : {U',', U';', U'|', U'\t'}) {
        const std::ptrdiff_t count = std::ranges::count(text, mark, &Letter::value);
        if (count > most + (mark == U'\t' && separator != U' ' ? 4 : 0)) {
            separator = mark;
            most = count;
        }
    }
    return separator;
}

std::vector<SplitCell> splitIntoCells(LetterSpan text, char32_t separator) {
    std::vector<SplitCell> cells;
    std::size_t start = 0;
    bool isQuoted = false;
    for (std::size_t index = 0; index <= text.size(); ++index) {
        if (index < text.size()) {
            isQuoted = isQuoted != (text[index].value == U'"');
            if (isQuoted || text[index].value != separator)
                continue;
        }
        LetterSpan content = trimmedOf(text.subspan(start, index - start), U" \t");
        const bool isPadding = separator == U' ' && content.empty();
        if (content.size() >= 2 && isOneOf(content.front().value, U"\"'`") &&
            content.back().value == content.front().value)
            content = trimmedOf(content.subspan(1, content.size() - 2), U" ");
        if (!isPadding)
            cells.push_back({content, start < text.size() ? text[start].column : text.back().column + 1});
        start = index + 1;
    }
    return cells;
}

/// `# . . #` has cells. In `X  X    X`, the uneven spaces are more likely another game's grass.
bool isEvenlySpaced(const std::vector<SplitCell>& cells) {
    for (std::size_t index = 2; index < cells.size(); ++index) {
        if (cells[index].column - cells[index - 1].column != cells[1].column - cells[0].column)
            return false;
    }
    return true;
}

/// `wall` and `Key` are words. `#.` is two tiles that were typed into one cell.
bool isRemark(LetterSpan content) {
    const auto isWordLetter = [](Letter letter) {
        return QChar::isLetter(letter.value) && !isPortalLetter(QChar::toUpper(letter.value));
    };
    return content.size() > 3 || std::ranges::count_if(content, isWordLetter) > 1;
}

/// Words may stand after a row of sixteen cells, or before one that has its letters. Elsewhere they make the
/// line a title or a sentence: `My garden,,,,,`.
bool hasRoomBesideRemarks(LetterSpan letters, char32_t separator) {
    const std::vector<LetterSpan> stretches = splitAt(letters, std::u32string_view(&remarkCell, 1));
    if (stretches.size() == 1)
        return true;
    const auto isRowAfterRemark = [](LetterSpan cells) {
        return cells.size() >= limits::standardWidth && std::ranges::count_if(cells, isTileCell) > 1;
    };
    return separator != U' ' &&
           (stretches[0].size() >= limits::standardWidth || std::ranges::any_of(stretches, isRowAfterRemark));
}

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

std::optional<Letters> lettersOfCells(LetterSpan text) {
    const char32_t separator = cellSeparatorIn(text);
    text = trimmedOf(text, separator == U'\t' ? U" " : U" \t");
    if (text.empty())
        return std::nullopt;
    if (separator == U'|' && text.front().value == U'|' && text.back().value == U'|')
        text = text.subspan(1, text.size() - 2);
    const std::vector<SplitCell> cells = splitIntoCells(text, separator);

    Letters letters;
    int singles = 0;
    int crowded = 0;
    for (const SplitCell& cell : cells) {
        if (cell.content.empty() || isRemark(cell.content)) {
            letters.push_back({cell.content.empty() ? emptyCell : remarkCell, cell.column});
            continue;
        }
        ++(cell.content.size() == 1 ? singles : crowded);
        letters.insert(letters.end(), cell.content.begin(), cell.content.end());
    }
    if (cells.size() < 4 || crowded * 3 > singles || !hasRoomBesideRemarks(letters, separator))
        return std::nullopt;
    const bool hasSpacesAsLetters = separator == U' ' && std::abs(singles - limits::standardWidth) > 2 &&
                                    !isEvenlySpaced(cells) && text.size() > 2 * letters.size() + 1 &&
                                    !isOneOf(text.front().value, U"\"'");
    return hasSpacesAsLetters ? std::nullopt : std::optional(letters);
}

bool hasCellSeparators(LetterSpan text) {
    return cellSeparatorIn(text) != U' ';
}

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
