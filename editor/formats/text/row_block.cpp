#include "editor/formats/text/row_block.h"

#include "editor/formats/text/rows.h"
#include "editor/messages/text.h"

#include <algorithm>
#include <climits>

namespace garden {
namespace {

using BlockRows = std::vector<TextRow>;
using BlockSpan = std::span<const TextRow>;

/// How many stray lines may cling to a grid.
constexpr std::size_t mostStrays = 4;

/// Only the next row's number shows that a 1 before a row of bits is not a wall.
void dropFirstNumber(BlockRows& rows) {
    for (std::size_t index = 0; index + 1 < rows.size(); ++index) {
        TextRow& row = rows[index];
        const TextRow& next = rows[index + 1];
        if (row.number == 0 && next.number == 2 && row.width() == next.width() + 1 &&
            row.letters[0].value == U'1')
            row.letters.erase(row.letters.begin());
    }
}

/// Where grass has its dot, a separator that ends every row is no cell. It would hide a short row.
void dropTrailingSeparators(BlockRows& rows) {
    const auto namesGrass = [](const TextRow& row) { return row.isCells && row.has(U'.'); };
    const auto isTooWide = [](const TextRow& row) {
        return row.isCells && row.width() > limits::standardWidth;
    };
    const auto canLoseEnd = [](const TextRow& row) {
        return !row.isCells || (row.letters.size() > 1 && row.letters.back().value == emptyCell);
    };
    if (std::ranges::none_of(rows, namesGrass))
        return;
    while (std::ranges::all_of(rows, canLoseEnd) && std::ranges::any_of(rows, isTooWide)) {
        for (TextRow& row : rows) {
            if (row.isCells)
                row.letters.pop_back();
        }
    }
}

/// Cuts away the empty rows and columns around the filled cells.
void cropMargins(BlockRows& rows) {
    while (!rows.empty() && rows.back().isEmpty())
        rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, &TextRow::isEmpty));
    std::ptrdiff_t left = INT_MAX;
    std::ptrdiff_t right = 0;
    for (const TextRow& row : rows) {
        for (std::ptrdiff_t index = 0; index < std::ssize(row.letters); ++index) {
            if (row.isCells && row.letters[index].value != emptyCell) {
                left = std::min(left, index);
                right = std::max(right, index + 1);
            }
        }
    }
    for (TextRow& row : rows) {
        if (!row.isCells)
            continue;
        row.letters.resize(std::min(right, std::ssize(row.letters)));
        row.letters.erase(row.letters.begin(), row.letters.begin() + std::min(left, std::ssize(row.letters)));
    }
}

/// Where every cell of the grid has its letter, empty rows and margins are only layout.
void dropEmptyLayout(BlockRows& rows) {
    if (std::ranges::none_of(rows, [](const TextRow& row) { return row.has(emptyCell); }))
        return;
    BlockRows filled;
    int gap = 0;
    for (const TextRow& row : rows) {
        gap += row.gap + (row.isEmpty() ? 1 : 0);
        if (!row.isEmpty()) {
            filled.push_back(row);
            filled.back().gap = std::exchange(gap, 0);
        }
    }
    cropMargins(filled);
    const bool namesGrass =
        std::ranges::any_of(filled, [](const TextRow& row) { return row.has(U'.') || !row.isCells; });
    const bool hasHoles = std::ranges::any_of(filled, [](const TextRow& row) { return row.has(emptyCell); });
    if (filled.empty() ? rows.size() != limits::standardHeight : namesGrass && !hasHoles)
        rows = filled;
}

bool isNearStandardWidth(const TextRow& row) {
    return std::abs(row.width() - limits::standardWidth) <= 3 && !row.isForeign;
}

/// The rows as 16×12, if they are so once margins and stray lines at the ends are left out.
std::optional<FoundGrid> standardGridIn(BlockSpan rows) {
    FoundGrid grid;
    const auto isStray = [&](const TextRow& row) {
        if (rows.size() <= limits::standardHeight || isNearStandardWidth(row) || row.isCells)
            return false;
        grid.notes << Note{Text::tr("Line %1 was not taken as a row of the level.").arg(row.line)};
        return true;
    };
    while (!rows.empty() && isStray(rows.front()))
        rows = rows.subspan(1);
    while (!rows.empty() && isStray(rows.back()))
        rows = rows.first(rows.size() - 1);
    grid.rows.assign(rows.begin(), rows.end());
    if (!grid.isStandard())
        cropMargins(grid.rows);
    return grid.isStandard() ? std::optional(grid) : std::nullopt;
}

} // namespace

int FoundGrid::width() const {
    std::vector<int> widths(rows.size());
    std::ranges::transform(rows, widths.begin(), &TextRow::width);
    return mostCommon(widths);
}

bool FoundGrid::isStandard() const {
    return rows.size() == limits::standardHeight && width() == limits::standardWidth;
}

std::vector<FoundGrid> gridsInBlock(std::vector<TextRow> rows, bool anySize) {
    dropFirstNumber(rows);
    dropTrailingSeparators(rows);
    dropEmptyLayout(rows);
    if (rows.empty())
        return {};

    const Note marginNote{Text::tr("The empty rows around the level were left out.")};
    if (std::optional<FoundGrid> whole = standardGridIn(rows)) {
        if (std::ranges::count_if(rows, &TextRow::isEmpty) >
            std::ranges::count_if(whole->rows, &TextRow::isEmpty))
            whole->notes << marginNote;
        return {std::move(*whole)};
    }

    int usualGap = INT_MAX;
    for (std::size_t index = 1; index < rows.size(); ++index)
        usualGap = std::min(usualGap, rows[index].gap);
    const auto canEndBefore = [&](std::size_t index) {
        return index == rows.size() ||
               (index < rows.size() && (rows[index].gap > usualGap || rows[index].isEmpty()));
    };

    std::vector<FoundGrid> grids;
    bool isClean = true;
    for (std::size_t start = 0; start < rows.size();) {
        if (rows[start].isEmpty()) {
            ++start;
            continue;
        }
        std::optional<FoundGrid> grid;
        std::size_t end = start + limits::standardHeight - 1;
        while (!grid && ++end <= start + limits::standardHeight + mostStrays) {
            if (canEndBefore(end) && !rows[end - 1].isEmpty())
                grid = standardGridIn(BlockSpan(rows).subspan(start, end - start));
        }
        if (grid && ((start > 0 && rows[start - 1].isEmpty()) || (end < rows.size() && rows[end].isEmpty())))
            grid->notes << marginNote;
        if (!grid) {
            for (end = start + 1; !canEndBefore(end);)
                ++end;
            grid = FoundGrid{BlockRows(rows.begin() + start, rows.begin() + end)};
            // A few rows of a neighbour's width, or cells between empty rows, are a piece of that neighbour.
            const auto fitsRow = [&](std::size_t index) {
                return index < rows.size() &&
                       (rows[index].isEmpty() || std::abs(rows[index].width() - grid->width()) <= 1);
            };
            const bool isPiece =
                !anySize || end - start < limits::height.lowest || rows[start].has(emptyCell);
            isClean = isClean && !(isPiece && (fitsRow(start - 1) || fitsRow(end)));
        }
        grids.push_back(std::move(*grid));
        start = end;
    }
    const auto standardCount = std::ranges::count_if(grids, &FoundGrid::isStandard);
    const bool hasPieces = std::ranges::any_of(
        grids, [](const FoundGrid& grid) { return grid.rows.size() < limits::height.lowest; });
    if ((!isClean && (standardCount == 0 || hasPieces)) || (grids.size() == 1 && standardCount == 0))
        return {FoundGrid{std::move(rows)}};
    return grids;
}

} // namespace garden
