#pragma once

#include "editor/packs/reading.h"
#include "editor/packs/rows.h"

#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace garden {

inline constexpr char32_t emptyCell = 0;
/// A cell of a sheet with words in it, beside a grid.
inline constexpr char32_t remarkCell = 1;

/// A character and its column in the line, from 1.
struct Letter {
    char32_t value;
    int column;
};
using Letters = std::vector<Letter>;
using LetterSpan = std::span<const Letter>;

/// A row of a grid as it stands in a text, with its wrapping taken off.
struct TextRow {
    Letters letters;
    int line = 0;
    /// The blank lines and closing brackets between it and the row before.
    int gap = 0;
    /// The line number that stood before it, if any.
    int number = 0;
    bool isCells = false;
    /// It has the look of a row, but not our letters.
    bool isForeign = false;
    /// Words stood beside it on its line.
    bool isLabelled = false;

    /// An ellipsis counts as three.
    int width() const;
    bool has(char32_t value) const;
    bool isEmpty() const;
    bool hasOnlyDots() const;
};

using TextRows = std::vector<TextRow>;

inline bool isOneOf(char32_t value, std::u32string_view choices) {
    return choices.find(value) != std::u32string_view::npos;
}

inline bool isPortalLetter(char32_t value) {
    return isPortal(tileFromLetter(value).value_or(Tile::Grass));
}

inline bool isSmallPortalLetter(char32_t value) {
    return value >= U'a' && value <= U'z' && isPortalLetter(value - U'a' + U'A');
}

/// Calls `visit` with each line and its number, from 1.
template <typename Visit>
void forEachLine(QStringView text, Visit visit) {
    int number = 0;
    for (qsizetype start = 0; start < text.size();) {
        qsizetype end = start;
        while (end < text.size() && text[end] != u'\n')
            ++end;
        visit(text.mid(start, end - start), ++number);
        start = end + 1;
    }
}

/// Every character, as it is.
Letters exactLetters(QStringView line);
/// Without zero-width characters, and the mark that follows some emoji.
Letters visibleLetters(Letters letters);
/// Without invisible characters and Markdown escapes, and with plain forms for typographic and wide ones.
Letters plainLetters(Letters letters);
/// Narrows `items` from both ends, for as long as the test holds.
template <typename Item, typename Test>
void trimEnds(std::span<Item>& items, Test isUnwanted) {
    while (!items.empty() && isUnwanted(items.front()))
        items = items.subspan(1);
    while (!items.empty() && isUnwanted(items.back()))
        items = items.first(items.size() - 1);
}

bool holdsAnyOf(LetterSpan letters, std::u32string_view marks);
/// The letters of all the rows, one after the other.
Letters lettersOf(const TextRows& rows);
/// Each letter once.
std::set<char32_t> kindsOf(LetterSpan letters);

LetterSpan trimmedOf(LetterSpan letters, std::u32string_view unwanted);
/// The stretches between the marks, empty ones too.
std::vector<LetterSpan> splitAt(LetterSpan letters, std::u32string_view marks);

/// The length that most rows have, letter for letter.
int commonLength(const TextRows& rows);

/// Whether these are mostly tiles, and so a row even if a damaged one: `#..x..#` or `1000201`.
bool looksLikeTiles(LetterSpan letters, const ReadOptions& options = {});
/// For a line among words: whether it has so few kinds of letter that it is another game's row, as
/// `W------W`.
bool looksLikeForeignTiles(LetterSpan letters);
/// For a string or a line that may hold any letters: whether a few of them make up most of it, as in
/// `X  P  $ X` and unlike in `Game over`.
bool looksLikeRow(LetterSpan letters);

} // namespace garden
