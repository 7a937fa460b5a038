#include "editor/formats/text/cells.h"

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

/// Uneven spaces are more likely another game's grass.
bool isEvenlySpaced(const std::vector<SplitCell>& cells) {
    for (std::size_t index = 2; index < cells.size(); ++index) {
        if (cells[index].column - cells[index - 1].column != cells[1].column - cells[0].column)
            return false;
    }
    return true;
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
        const bool isRemark = cell.content.size() > 3;
        if (isRemark && (letters.size() < limits::standardWidth || separator == U' '))
            return std::nullopt;
        if (cell.content.empty() || isRemark) {
            letters.push_back({emptyCell, cell.column});
            continue;
        }
        ++(cell.content.size() == 1 ? singles : crowded);
        letters.insert(letters.end(), cell.content.begin(), cell.content.end());
    }
    if (cells.size() < 4 || crowded * 3 > singles)
        return std::nullopt;
    const bool hasSpacesAsLetters = separator == U' ' && std::abs(singles - limits::standardWidth) > 2 &&
                                    !isEvenlySpaced(cells) && text.size() > 2 * letters.size() + 1 &&
                                    !isOneOf(text.front().value, U"\"'");
    return hasSpacesAsLetters ? std::nullopt : std::optional(letters);
}

} // namespace garden
