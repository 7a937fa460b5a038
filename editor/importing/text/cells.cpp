#include "editor/importing/text/cells.h"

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

} // namespace garden
