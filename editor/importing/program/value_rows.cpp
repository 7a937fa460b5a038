#include "editor/importing/program/value_rows.h"

#include "editor/packs/rows.h"

#include <QRegularExpression>

namespace garden::program {
namespace {

/// The most levels that a pack holds fit twice, at the standard size.
constexpr qsizetype longestTextOfRows = 2'000'000;

/// `"#"`, `1`, `12`, `True`, or a name of one letter, as in `[W, W, _, W]`.
std::optional<char32_t> cellOf(const Value& value) {
    if (value.kind == Value::Kind::Number) {
        bool isNumber = false;
        const double number = value.spelling.toDouble(&isNumber);
        return isNumber ? letterForNumber(number) : std::nullopt;
    }
    const QStringView spelling = value.kind == Value::Kind::Text ? value.text : value.spelling;
    if ((value.kind != Value::Kind::Text && value.kind != Value::Kind::Word) || spelling.size() > 5)
        return std::nullopt;
    const bool isTrue = spelling.compare(u"true", Qt::CaseInsensitive) == 0;
    if (value.kind == Value::Kind::Word && (isTrue || spelling.compare(u"false", Qt::CaseInsensitive) == 0))
        return isTrue ? U'1' : U'0';
    const Letters letters = plainLetters(exactLetters(spelling));
    if (letters.size() > 1)
        return std::nullopt;
    return letters.empty() ? emptyCell : letters.front().value;
}

bool isColour(const QString& text) {
    static const QRegularExpression colour("^#[0-9a-fA-F]{3,8}$");
    return text.size() <= 9 && text.startsWith(u'#') && text.contains(colour);
}

/// Calls `visit` with each letter of a Text, and the line of the source that it stands on.
template <typename Visit>
void forEachLetter(const Value& text, Visit visit) {
    auto origin = text.origins.begin();
    for (const Letter letter : exactLetters(text.text)) {
        const int index = letter.column - 1;
        while (origin + 1 != text.origins.end() && (origin + 1)->index <= index)
            ++origin;
        visit(Letter{letter.value, origin->place.column + index - origin->index}, origin->place.line);
    }
}

bool hasPart(const Value& value, Value::Kind kind, QStringView spelled) {
    return std::ranges::any_of(value.parts, [&](const Value& part) { return part.is(kind, spelled); });
}

} // namespace

TextRows linesOfText(const Value& text) {
    if (text.text.size() > longestTextOfRows)
        return {};
    const bool hasLineEnds = text.text.contains(u'\n');
    TextRows lines;
    bool isOpen = false;
    forEachLetter(text, [&](Letter letter, int line) {
        if (!isOpen || (!hasLineEnds && line != lines.back().line))
            lines.push_back({.line = line});
        isOpen = letter.value != U'\n';
        if (isOpen && letter.value != U'\r')
            lines.back().letters.push_back(letter);
    });
    return lines;
}

TextRows rowsInOneLine(const TextRow& line) {
    TextRows rows;
    for (const LetterSpan part : splitAt(line.letters, U",;|/ ")) {
        if (part.empty())
            continue;
        if (part.size() < leastSureLength || (!rows.empty() && part.size() != rows[0].letters.size()))
            return {};
        rows.push_back({Letters(part.begin(), part.end()), line.line});
    }
    return rows;
}

std::optional<TextRow> rowOf(const Value& value) {
    TextRow row{.line = value.place.line, .isCells = value.kind == Value::Kind::List};
    if (row.isCells) {
        const auto [lines, other] = linesOfCells(value);
        // Cells in rows of their own are a whole grid.
        if (other != nullptr || lines.empty() ||
            (lines.size() >= limits::height.lowest && lines.front().letters.size() > 1))
            return std::nullopt;
        row.line = lines.front().line;
        row.letters = lettersOf(lines);
        return row;
    }
    const QStringView text = value.text;
    if (value.kind != Value::Kind::Text || text.size() > longestTextOfRows || isColour(value.text) ||
        text.left(text.size() - 1).contains(u'\n'))
        return std::nullopt;
    forEachLetter(value, [&](Letter letter, int) {
        if (letter.value != U'\n' && letter.value != U'\r')
            row.letters.push_back(letter);
    });
    return row;
}

CellLines linesOfCells(const Value& list) {
    CellLines lines;
    std::size_t others = 0;
    for (const Value& part : list.parts) {
        const std::optional<char32_t> cell = cellOf(part);
        if (!cell) {
            lines.other = lines.other != nullptr ? lines.other : &part;
            if (++others * 4 > list.parts.size())
                return {{}, lines.other};
            continue;
        }
        if (lines.rows.empty() || lines.rows.back().line != part.place.line)
            lines.rows.push_back({.line = part.place.line, .isCells = true});
        const Place place = part.kind == Value::Kind::Text ? part.origins.front().place : part.place;
        lines.rows.back().letters.push_back({*cell, place.column});
    }
    return lines;
}

bool isSureRow(const TextRow& row) {
    const LetterSpan marks = trimmedOf(row.letters, U" -=*_~");
    return marks.size() >= leastSureLength && (looksLikeTiles(marks) || looksLikeForeignTiles(marks));
}

bool looksLikeComputedRow(const Value& value) {
    // `[WALL, GRASS, …, WALL]`, with or without quotes
    if (value.opensWith(u'[') && value.parts.size() >= leastSureLength) {
        const auto isLikeFirst = [&](const Value& part) { return part.spelling == value.parts[0].spelling; };
        const Value& first = value.parts[0];
        const bool isCellName =
            first.kind == Value::Kind::Word ||
            (first.kind == Value::Kind::Text && !looksLikeRow(exactLetters(first.text.left(20))));
        return (isCellName || cellOf(first)) && std::ranges::count_if(value.parts, isLikeFirst) > 1;
    }
    if (value.kind != Value::Kind::Computed)
        return false;
    // `[… for x in range(16)] for y in range(12)`
    if (value.parts[0].opensWith(u'[') && hasPart(value, Value::Kind::Word, u"for"))
        return true;
    // `"#" * width` and `[1] * 16`, but not `"-" * width` or `way[0] * speed`.
    const bool repeats =
        hasPart(value, Value::Kind::Sign, u"*") || hasPart(value, Value::Kind::Word, u"repeat");
    for (std::size_t index = 0; repeats && index < value.parts.size(); ++index) {
        const std::optional<TextRow> row = rowOf(value.parts[index]);
        const bool standsAlone = index == 0 || value.parts[index - 1].kind == Value::Kind::Sign;
        if (standsAlone && row && row->letters.size() == 1 && isOneOf(row->letters[0].value, U"#.XW01"))
            return true;
    }
    return value.holds([](const Value& part) { return isSureRow(rowOf(part).value_or(TextRow())); });
}

} // namespace garden::program
