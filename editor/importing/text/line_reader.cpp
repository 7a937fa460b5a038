#include "editor/importing/text/line_reader.h"

#include "editor/importing/text/cells.h"

#include <algorithm>

namespace garden {
namespace {

bool isSpelledTile(char32_t value) {
    return isTileMark(value) || isPortalLetter(value);
}

bool mayStandForTile(char32_t value) {
    return isSpelledTile(value) || isSmallPortalLetter(value) || isOneOf(value, U"01");
}

/// Among words, fewer tiles than this are more likely a heading's marks or a trailing off.
constexpr std::size_t leastAmongWords = 12;
constexpr std::size_t leastEnclosed = limits::width.lowest;
constexpr std::u32string_view quoteMarks = U"\"'`";
constexpr std::u32string_view bracketMarks = U"[](){}";

bool holdsOnly(LetterSpan letters, std::u32string_view marks) {
    return trimmedOf(letters, marks).empty();
}

std::size_t endOfRun(LetterSpan letters, std::size_t from, std::u32string_view marks) {
    while (from < letters.size() && isOneOf(letters[from].value, marks))
        ++from;
    return from;
}

TextRow rowOfLetters(LetterSpan letters) {
    return {Letters(letters.begin(), letters.end())};
}

/// `> > - #..#` is `#..#`. In `- - # -` the dash comes again, so it is a letter of the row.
LetterSpan withoutQuotingAndBullet(LetterSpan line) {
    for (std::size_t at = endOfRun(line, 0, U" \t"); at < line.size(); at = endOfRun(line, 0, U" \t")) {
        const bool isSpaced = at + 1 < line.size() && isOneOf(line[at + 1].value, U" \t");
        const bool isBullet =
            isOneOf(line[at].value, U"•◦▪‣·\uF0B7") || (isOneOf(line[at].value, U"-*+–") && isSpaced);
        const bool repeats = std::ranges::count(line, line[at].value, &Letter::value) > 1;
        if (line[at].value != U'>' && (!isBullet || repeats))
            break;
        line = line.subspan(at + (isSpaced ? 2 : 1));
    }
    return line;
}

/// Takes the number off `3. #..#`, `3 | #..#` or `3,#,.,.,#`, and gives it. 0 if there is none, as in
/// `1,0,0,1`.
int takeLineNumber(LetterSpan& line, const ReadOptions& options) {
    constexpr std::u32string_view separators = U" \t,;|";
    const std::size_t start = endOfRun(line, 0, U" \t\"");
    const std::size_t end = endOfRun(line, start, U"0123456789");
    if (end == start || end - start > 3 || end + 1 >= line.size() ||
        options.letters.contains(line[start].value))
        return 0;
    int number = 0;
    for (const Letter digit : line.subspan(start, end - start))
        number = number * 10 + static_cast<int>(digit.value - U'0');
    // In "0.....", the zero is a portal and the dot is grass.
    const bool isMarked =
        isOneOf(line[end].value, U").:") && (number > 0 || isOneOf(line[end + 1].value, U" \t"));
    const std::size_t next = end + (isMarked || line[end].value == U'"' ? 1 : 0);
    const bool isSplit = isOneOf(line[next].value, separators);
    const LetterSpan rest = line.subspan(next + (isSplit ? 1 : 0));
    const bool isFirstCell = isSplit && holdsAnyOf(trimmedOf(rest, U" \t"), separators);
    const bool isAmongBits = !holdsAnyOf(rest, U".#…");
    const bool isTile =
        isFirstCell ? number == 0 || (number == 1 && isAmongBits) : !isSplit && (number == 0 || isAmongBits);
    const bool isInQuotes = !isSplit && start > 0 && line[start - 1].value == U'"';
    if (isInQuotes || (isTile && !isMarked))
        return 0;
    line = rest;
    return number;
}

/// Rows that stand as words among others: "Row 1: ....", or a list that has lost its quotes.
TextRows rowsAmongWords(LetterSpan text, const ReadOptions& options) {
    TextRows rows;
    for (const LetterSpan word : splitAt(text, U" \t,;")) {
        if (word.size() >= leastAmongWords && looksLikeTiles(word, options))
            rows.push_back(rowOfLetters(word));
        else if (!word.empty() && std::ranges::all_of(word, isSpelledTile, &Letter::value))
            return {};
    }
    return rows.size() == 1 || rows.size() >= leastEnclosed ? rows : TextRows{};
}

TextRows rowsInStretch(LetterSpan text, std::size_t least, const ReadOptions& options);

/// `I made "#..#" today`
TextRows rowsInQuotes(LetterSpan text, const ReadOptions& options) {
    const std::vector<LetterSpan> parts = splitAt(text, quoteMarks);
    TextRows rows;
    // Inside the quotes first. Outside is for a quote that opened on an earlier line.
    for (const std::size_t first : {1, 0}) {
        for (std::size_t index = first; index < parts.size(); index += 2) {
            for (TextRow& row :
                 rowsInStretch(parts[index], first == 1 ? leastEnclosed : leastAmongWords, options))
                rows.push_back(std::move(row));
        }
        if (!rows.empty())
            break;
    }
    return rows;
}

/// Tries cells, then quotes, then plain letters as in `**#..#**` or `#... ...#`, then words. A row has at
/// `least` so many letters.
TextRows rowsInStretch(LetterSpan text, std::size_t least, const ReadOptions& options) {
    const auto judged = [&](TextRow row) {
        row.isForeign = !looksLikeTiles(row.letters, options) && (options.walls.isEmpty() || !row.isCells);
        const bool isRow = static_cast<std::size_t>(row.width()) >= least &&
                           (!row.isForeign || looksLikeForeignTiles(row.letters));
        return isRow ? TextRows{std::move(row)} : TextRows{};
    };
    if (std::optional<Letters> cells = lettersOfCells(text))
        return judged({.letters = std::move(*cells), .isCells = true});
    if (holdsAnyOf(text, quoteMarks))
        return rowsInQuotes(text, options);
    text = trimmedOf(text, U" \t,;|\\");
    // Markdown's bold, unless stars are letters of the row.
    if (const LetterSpan inner = trimmedOf(text, U"*");
        text.size() == inner.size() + 4 && !holdsAnyOf(inner, U"*"))
        text = inner;
    TextRow unspaced = rowOfLetters(text);
    std::erase_if(unspaced.letters, [](Letter letter) { return letter.value == U' '; });
    if (unspaced.letters.size() == text.size() && !holdsAnyOf(text, U",;\t"))
        return judged(std::move(unspaced));
    if (unspaced.width() == limits::standardWidth &&
        std::ranges::all_of(unspaced.letters, mayStandForTile, &Letter::value))
        return judged(std::move(unspaced));
    if (TextRows rows = rowsAmongWords(text, options); !rows.empty())
        return rows;
    return judged(rowOfLetters(text));
}

/// `add [#..#] to [level v]`
LineContent rowsInBrackets(LetterSpan line, const ReadOptions& options) {
    LineContent content;
    std::size_t start = 0;
    for (const LetterSpan part : splitAt(line, bracketMarks)) {
        const std::size_t end = start + part.size();
        const bool isClosed = end < line.size() && isOneOf(line[end].value, U"])}");
        const std::size_t least = part.size() == line.size() ? 1 : isClosed ? leastEnclosed : leastAmongWords;
        for (TextRow& row : rowsInStretch(part, least, options)) {
            row.gap = std::exchange(content.gapAfter, 0);
            content.rows.push_back(std::move(row));
        }
        content.gapAfter += isClosed ? 1 : 0;
        start = end + 1;
    }
    return content;
}

/// A blank line, or a rule under a heading or across a table: `=====`, `|---|---|`.
bool isOnlyLayout(LetterSpan line, const ReadOptions& options) {
    const LetterSpan marks = trimmedOf(line, U" \t");
    // Tabs alone are a row of empty cells.
    if (marks.empty())
        return std::ranges::count(line, U'\t', &Letter::value) < 3 &&
               (line.empty() || !options.letters.contains(U' '));
    const char32_t mark = marks.front().value;
    if (options.letters.contains(mark))
        return false;
    if (isOneOf(mark, U"=_*~—–"))
        return holdsOnly(marks, std::u32string{mark, U' '});
    return isOneOf(mark, U"|+-") && holdsAnyOf(marks, U"-") && holdsOnly(marks, U"|+-: ");
}

} // namespace

LineContent readLine(QStringView line, const ReadOptions& options) {
    // Keeps a huge file of tiny lines quick.
    if (line.size() < 4 && !line.isEmpty() && line[0].isLetter() && line.back().isLetter())
        return {.isWords = true};
    const Letters letters = plainLetters(exactLetters(line));
    if (isOnlyLayout(letters, options))
        return {.gapAfter = 1};
    // Once a space means a tile, nothing around the row can be taken for wrapping.
    if (options.letters.contains(U' ') && !holdsAnyOf(letters, U"\",;\t["))
        return looksLikeTiles(letters, options) ? LineContent{{rowOfLetters(letters)}}
                                                : LineContent{.isWords = true};

    LetterSpan text = withoutQuotingAndBullet(letters);
    const int number = takeLineNumber(text, options);
    LineContent content = rowsInBrackets(text, options);
    const auto countLetters = [](LetterSpan span) {
        return std::ranges::count_if(span, [](Letter letter) { return QChar::isLetter(letter.value); });
    };
    for (TextRow& row : content.rows) {
        row.number = number;
        row.isLabelled =
            content.rows.size() == 1 && !row.isCells && countLetters(text) > countLetters(row.letters);
    }
    if (content.rows.empty()) {
        content.isWords = !holdsOnly(text, U" \t,;|[](){}\"'`");
        content.gapAfter = 1;
    }
    return content;
}

} // namespace garden
