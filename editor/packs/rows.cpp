#include "editor/packs/rows.h"

#include "editor/base/text.h"

#include <cmath>
#include <map>

namespace garden {
namespace {

/// In the middle of Unicode's last plane for private use.
constexpr int letterForZero = 0x108000;
constexpr int largestCellNumber = 9999;

} // namespace

std::optional<char32_t> letterForNumber(double number) {
    if (!(std::abs(number) <= largestCellNumber) || std::trunc(number) != number)
        return std::nullopt;
    const int whole = static_cast<int>(number);
    return static_cast<char32_t>(whole >= 0 && whole <= 9 ? '0' + whole : letterForZero + whole);
}

LaterText describeLetter(char32_t letter) {
    if (const int number = static_cast<int>(letter) - letterForZero; std::abs(number) <= largestCellNumber)
        return verbatim('"' + QString::number(number) + '"');
    if (letter == U' ')
        return Text::later("a space");
    if (QChar::isPrint(letter) && !QChar::isSpace(letter))
        return verbatim('"' + QString::fromUcs4(&letter, 1) + '"');
    return Text::later("an invisible character (U+%1)")
        .arg(verbatim(QString::number(letter, 16).toUpper().rightJustified(4, '0')));
}

LaterText describeUnknownLetter(char32_t letter, Cell cell) {
    if (letter == QChar::ReplacementCharacter) {
        return Text::later(
                   "Row %1, column %2 has a letter that cannot be read, since the file is not in UTF-8.")
            .arg(cell.row, cell.column)
            .then(Text::later("Save it as UTF-8."));
    }
    //: %3 is a letter in quotes, "a space" or "an invisible character".
    return Text::later("Row %1, column %2 has %3, which is not a tile.")
        .arg(cell.row, cell.column, describeLetter(letter))
        .then(Text::later("Use . for grass, # for a wall, O for a portal or : for gravel."));
}

LaterText describeRowLength(int row, int length, int width) {
    if (length < width)
        return Text::later("Row %1 is too short: it has %2 of its %n letters.", nullptr, width)
            .arg(row)
            .arg(length);
    return Text::later("Row %1 is too long: it has %n letters, not %2.", nullptr, length).arg(row).arg(width);
}

LaterText describeBoardLimit(qsizetype width, qsizetype height) {
    return Text::later("The board is %1×%2, outside the limit of 4×4 to 96×72.").arg(width).arg(height);
}

FileError boardPastLimit(int line) {
    return FileError(Text::later("The board is larger than the limit of 96×72."), line, 1);
}

QStringList gridRows(const Grid& grid) {
    QStringList rows;
    for (const std::string& row : grid.rows())
        rows << toQString(row);
    return rows;
}

std::optional<Note> rowFault(const QString& letters, int row, int width) {
    int column = 0;
    for (const char32_t letter : letters.toUcs4()) {
        ++column;
        if (!tileFromLetter(letter))
            return Note{describeUnknownLetter(letter, {column, row}), row, column};
    }
    if (column == width)
        return std::nullopt;
    return Note{describeRowLength(row, column, width), row, std::min(column, width) + 1};
}

int mostCommon(const std::vector<int>& widths) {
    std::map<int, int> counts;
    int common = 0;
    int highest = 0;
    for (const int width : widths) {
        if (++counts[width] > highest) {
            common = width;
            ++highest;
        }
    }
    return common;
}

int commonWidth(const QStringList& rows) {
    std::vector<int> widths;
    for (const QString& row : rows)
        widths.push_back(static_cast<int>(row.size()));
    return mostCommon(widths);
}

Grid blockFromRows(const QStringList& rows, int width) {
    std::vector<std::string> letters;
    for (const QString& row : rows) {
        if (const std::optional<Note> fault = rowFault(row, static_cast<int>(letters.size()) + 1, width))
            throw FileError(*fault);
        letters.push_back(row.toStdString());
    }
    return Grid::fromRows(letters);
}

Grid gridFromRows(const QStringList& rows, int width) {
    if (!limits::width.contains(width) || !limits::height.contains(rows.size()))
        throw FileError(describeBoardLimit(width, rows.size()));
    return blockFromRows(rows, width);
}

} // namespace garden
