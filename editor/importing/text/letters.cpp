#include "editor/importing/text/letters.h"

#include "editor/packs/rows.h"

#include <numeric>
#include <set>

namespace garden {
namespace {

char32_t plainFormOf(char32_t value) {
    if (value < 0x80)
        return value;
    if (value >= U'！' && value <= U'～')
        return value - U'！' + U'!';
    if (isOneOf(value, U"。｡"))
        return U'.';
    if (isOneOf(value, U"“”„«»‘’‚"))
        return U'"';
    return QChar::isSpace(value) ? U' ' : value;
}

bool isInvisible(char32_t value) {
    return value >= 0x80 &&
           (QChar::category(value) == QChar::Other_Format || (value >= 0xFE00 && value <= 0xFE0F));
}

/// A title in another encoding has become one letter many times over, and is no row for that.
bool isUnreadWords(LetterSpan letters) {
    return std::ranges::count(letters, char32_t{QChar::ReplacementCharacter}, &Letter::value) * 2 >
           std::ssize(letters);
}

} // namespace

int TextRow::width() const {
    return static_cast<int>(letters.size() + 2 * std::ranges::count(letters, ellipsis, &Letter::value));
}

bool TextRow::has(char32_t value) const {
    return std::ranges::find(letters, value, &Letter::value) != letters.end();
}

bool TextRow::hasOnlyDots() const {
    return std::ranges::all_of(
        letters, [](Letter letter) { return letter.value == U'.' || letter.value == ellipsis; });
}

bool TextRow::isEmpty() const {
    return std::ranges::all_of(letters, [](Letter letter) { return letter.value == emptyCell; });
}

Letters exactLetters(QStringView line) {
    Letters letters;
    letters.reserve(line.size());
    for (int index = 0; index < line.size(); ++index) {
        Letter letter{line[index].unicode(), index + 1};
        if (line[index].isHighSurrogate() && index + 1 < line.size() && line[index + 1].isLowSurrogate()) {
            letter.value = QChar::surrogateToUcs4(line[index], line[index + 1]);
            ++index;
        }
        letters.push_back(letter);
    }
    return letters;
}

Letters visibleLetters(Letters letters) {
    std::erase_if(letters, [](Letter letter) { return isInvisible(letter.value); });
    return letters;
}

Letters plainLetters(Letters letters) {
    std::size_t size = 0;
    for (const Letter letter : letters) {
        char32_t value = plainFormOf(letter.value);
        if (size > 0 && letters[size - 1].value == U'\\' && isOneOf(value, U"#.:[]n")) {
            --size;
            // A line end inside a string of code.
            value = value == U'n' ? U' ' : value;
        }
        if (!isInvisible(value))
            letters[size++] = {value, letter.column};
    }
    letters.resize(size);
    return letters;
}

bool holdsAnyOf(LetterSpan letters, std::u32string_view marks) {
    return std::ranges::any_of(letters, [&](Letter letter) { return isOneOf(letter.value, marks); });
}

Letters lettersOf(const TextRows& rows) {
    Letters all;
    for (const TextRow& row : rows)
        all.insert(all.end(), row.letters.begin(), row.letters.end());
    return all;
}

std::set<char32_t> kindsOf(LetterSpan letters) {
    std::set<char32_t> kinds;
    std::ranges::transform(letters, std::inserter(kinds, kinds.end()), &Letter::value);
    return kinds;
}

LetterSpan trimmedOf(LetterSpan letters, std::u32string_view unwanted) {
    trimEnds(letters, [&](Letter letter) { return isOneOf(letter.value, unwanted); });
    return letters;
}

std::vector<LetterSpan> splitAt(LetterSpan letters, std::u32string_view marks) {
    std::vector<LetterSpan> parts;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= letters.size(); ++index) {
        if (index == letters.size() || isOneOf(letters[index].value, marks)) {
            parts.push_back(letters.subspan(start, index - start));
            start = index + 1;
        }
    }
    return parts;
}

int commonLength(const TextRows& rows) {
    std::vector<int> lengths;
    for (const TextRow& row : rows) {
        if (!row.letters.empty())
            lengths.push_back(static_cast<int>(row.letters.size()));
    }
    return mostCommon(lengths);
}

bool looksLikeTiles(LetterSpan letters, const ReadOptions& options) {
    std::size_t sure = 0;
    std::size_t capitals = 0;
    std::size_t standIns = 0;
    std::size_t bits = 0;
    for (const Letter letter : letters) {
        const char32_t value = letter.value;
        if (value == emptyCell || value == remarkCell || isTileMark(value) || options.letters.contains(value))
            ++sure;
        capitals += isPortalLetter(value) ? 1 : 0;
        standIns += isSmallPortalLetter(value) || value == U'0' ? 1 : 0;
        bits += value == emptyCell || value == remarkCell || isOneOf(value, U"01") ? 1 : 0;
    }
    const std::size_t size = letters.size();
    if (size < 4)
        return size > 0 && sure + capitals + standIns == size && sure > 0;
    return sure * 3 >= size * 2 || sure + capitals == size || bits * 8 >= size * 7 ||
           (sure > 0 && (sure + capitals + standIns) * 8 >= size * 7);
}

bool looksLikeForeignTiles(LetterSpan letters) {
    if (letters.size() < 8 || letters.size() > limits::width.highest || isUnreadWords(letters))
        return false;
    return kindsOf(letters).size() <= std::min<std::size_t>(letters.size() / 4 + 1, 6);
}

bool looksLikeRow(LetterSpan letters) {
    if (letters.size() < limits::width.lowest)
        return false;
    if (looksLikeTiles(letters))
        return true;
    if (isUnreadWords(letters))
        return false;
    std::map<char32_t, std::size_t> countByLetter;
    for (const Letter letter : letters)
        ++countByLetter[letter.value];
    std::vector<std::size_t> counts(std::max<std::size_t>(countByLetter.size(), 3));
    std::ranges::transform(countByLetter, counts.begin(), [](const auto& entry) { return entry.second; });
    std::ranges::sort(counts, std::greater());
    const std::size_t commonestThree = std::accumulate(counts.begin(), counts.begin() + 3, std::size_t{0});
    return countByLetter.size() * 2 <= letters.size() && commonestThree * 5 >= letters.size() * 3;
}

} // namespace garden
