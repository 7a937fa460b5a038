#pragma once

#include "core/model/grid.h"
#include "editor/base/note.h"

#include <QStringList>

#include <optional>

namespace garden {

inline constexpr char32_t ellipsis = U'…';

/// A tile that is a mark, such as # or an ellipsis. Unlike a portal's letter, it is rare in words.
inline bool isTileMark(char32_t value) {
    const std::optional<Tile> tile = tileFromLetter(value);
    return value == ellipsis || (tile && !isPortal(*tile));
}

QStringList gridRows(const Grid& grid);

/// The letter that stands for a number in a cell. Past 9 it is one that nobody types. None for 0.5 or 1e9.
std::optional<char32_t> letterForNumber(double number);

/// "x" in quotes, or words for a letter that cannot be seen.
LaterText describeLetter(char32_t letter);
LaterText describeUnknownLetter(char32_t letter, Cell cell);
LaterText describeRowLength(int row, int length, int width);
LaterText describeBoardLimit(qsizetype width, qsizetype height);
/// For a board that is too large to be measured.
FileError boardPastLimit(int line);

/// Why `letters` is not a row of that width, with the place; none if it is one.
std::optional<Note> rowFault(const QString& letters, int row, int width);

/// Of equally common ones, the first to get there.
int mostCommon(const std::vector<int>& widths);

/// The length that most rows have: one damaged row should not make all the others look wrong.
int commonWidth(const QStringList& rows);

/// Tiles of any size. Throws FileError for a faulty row.
Grid blockFromRows(const QStringList& rows, int width);
/// A whole board, so it also throws for a size outside the limits.
Grid gridFromRows(const QStringList& rows, int width);

} // namespace garden
