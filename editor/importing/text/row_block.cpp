#include "editor/importing/text/row_block.h"

#include "editor/base/text.h"
#include "editor/importing/text/cells.h"
#include "editor/packs/rows.h"

#include <algorithm>
#include <climits>

namespace garden {
namespace {

using BlockSpan = std::span<const TextRow>;

/// How many stray lines may cling to a grid.
constexpr std::size_t mostStrays = 4;

/// In `1,1,1,1,1` above `2,1,0,0,1`, only the 2 shows that the first 1 is a row's number and not a wall.
void dropFirstNumber(TextRows& rows) {
    for (std::size_t index = 0; index + 1 < rows.size(); ++index) {
        TextRow& row = rows[index];
        const TextRow& next = rows[index + 1];
        if (row.number == 0 && next.number == 2 && row.width() == next.width() + 1 &&
            row.letters[0].value == U'1')
            row.letters.erase(row.letters.begin());
    }
}

/// `x = 3`, or four different letters side by side, as in `snake` and hardly ever in `WWGGGTGW`.
bool hasWord(const TextRow& row) {
    const auto opensSetting = [](Letter one, Letter next) { return one.value == U' ' && next.value == U'='; };
    if (std::ranges::adjacent_find(row.letters, opensSetting) != row.letters.end())
        return true;
    std::u32string word;
    for (const Letter letter : row.letters) {
        if (!QChar::isLetter(letter.value) || row.isCells)
            word.clear();
        else if (const std::size_t again = word.find(letter.value); again == std::u32string::npos)
            word += letter.value;
        else if (again + 1 < word.size())
            word = word.substr(again + 1) + letter.value;
        if (word.size() == 4)
            return true;
    }
    return false;
}

bool isNearStandardWidth(const TextRow& row) {
    return std::abs(row.width() - limits::standardWidth) <= 3 && !row.isForeign;
}

/// The rows as 16×12, if they are so without margins, and without stray lines at the ends such as `####` or
/// a dotted line to sign on.
std::optional<FoundGrid> standardGridIn(BlockSpan rows) {
    FoundGrid grid;
    const bool areLabelsRare = std::ranges::count_if(rows, &TextRow::isLabelled) * 2 < std::ssize(rows);
    const auto isStray = [&](const TextRow& row) {
        const bool isToWriteOn = areLabelsRare && row.isLabelled && row.hasOnlyDots();
        if (rows.size() <= limits::standardHeight || (isNearStandardWidth(row) && !isToWriteOn) ||
            row.isCells)
            return false;
        grid.notes << strayLineNote(row.line);
        return true;
    };
    trimEnds(rows, isStray);
    grid.rows.assign(rows.begin(), rows.end());
    if (!grid.isStandard())
        cropMargins(grid.rows);
    return grid.isStandard() ? std::optional(grid) : std::nullopt;
}

Note marginNote() {
    return {Text::later("The empty rows around the level were left out.")};
}

/// Where a block may be parted: at an empty row, or at a wider gap than its rows usually have. In a
/// double-spaced text, that takes two blank lines.
class BlockParting {
public:
    explicit BlockParting(BlockSpan rows) : m_rows(rows) {
        for (const TextRow& row : rows.subspan(1))
            m_usualGap = std::min(m_usualGap, row.gap);
    }

    std::size_t nextBreakAfter(std::size_t index) const {
        while (!isBreakBefore(++index)) {
        }
        return index;
    }

    /// The 16×12 grid from `start` up to some break, which `end` is then set to.
    std::optional<FoundGrid> standardGridAt(std::size_t start, std::size_t& end) const {
        const std::size_t least = start + limits::standardHeight;
        for (std::size_t next = least; next <= std::min(least + mostStrays, m_rows.size()); ++next) {
            if (!isBreakBefore(next) || isEmptyRow(next - 1))
                continue;
            if (std::optional<FoundGrid> grid = standardGridIn(m_rows.subspan(start, next - start))) {
                if (isEmptyRow(start - 1) || isEmptyRow(next))
                    grid->notes << marginNote();
                end = next;
                return grid;
            }
        }
        return std::nullopt;
    }

    /// Whether rows of another size than 16×12 more likely belong to the rows above or below them: they are
    /// as wide as those, or they are a sheet's cells between empty rows.
    bool isTornOff(const FoundGrid& piece, std::size_t start, bool anySize) const {
        const auto fits = [&](std::size_t index) {
            return isEmptyRow(index) ||
                   (index < m_rows.size() && std::abs(m_rows[index].width() - piece.width()) <= 1);
        };
        const bool canStandAlone =
            anySize && piece.rows.size() >= limits::height.lowest && !piece.rows[0].has(emptyCell);
        return !canStandAlone && (fits(start - 1) || fits(start + piece.rows.size()));
    }

private:
    /// False off either end.
    bool isEmptyRow(std::size_t index) const { return index < m_rows.size() && m_rows[index].isEmpty(); }

    bool isBreakBefore(std::size_t index) const {
        return index == m_rows.size() || m_rows[index].gap > m_usualGap || isEmptyRow(index);
    }

    BlockSpan m_rows;
    int m_usualGap = INT_MAX;
};

} // namespace

Note strayLineNote(int line) {
    return {Text::later("Line %1 was not taken as a row of the level.").arg(line)};
}

Note tooFewRowsNote(const FoundGrid& grid) {
    const bool hasTitle = !grid.title.isEmpty() && !grid.title.contains(QChar::ReplacementCharacter);
    const LaterText cause = describeBoardLimit(grid.width(), static_cast<int>(grid.rows.size()));
    const int line = grid.rows[0].line;
    return Note{
        (hasTitle
             ? Text::later("\"%1\", from line %2 on, was left out.").arg(verbatim(grid.title.left(80)), line)
             : Text::later("The grid from line %1 on was left out.").arg(line))
            .then(cause)}
        .asLoss();
}

int FoundGrid::width() const {
    std::vector<int> widths(rows.size());
    std::ranges::transform(rows, widths.begin(), &TextRow::width);
    return mostCommon(widths);
}

bool FoundGrid::isStandard() const {
    return rows.size() == limits::standardHeight && width() == limits::standardWidth;
}

bool FoundGrid::isMostlyEven() const {
    return std::ranges::count(rows, width(), &TextRow::width) * 4 >= std::ssize(rows) * 3;
}

bool FoundGrid::isWords() const {
    return std::ranges::count_if(rows, hasWord) * 2 > std::ssize(rows);
}

bool FoundGrid::looksLikeLevel() const {
    constexpr std::size_t mostKindsIfRagged = 12;
    const auto isRow = [](const TextRow& row) { return looksLikeRow(row.letters); };
    if (rows.size() < limits::height.lowest || std::ranges::count_if(rows, isRow) * 2 <= std::ssize(rows) ||
        isWords())
        return false;
    return isMostlyEven() || kindsOf(lettersOf(rows)).size() <= mostKindsIfRagged;
}

bool FoundGrid::hasTooFewRows() const {
    const auto isFullRow = [&](const TextRow& row) {
        return row.width() == rows[0].width() && looksLikeRow(row.letters);
    };
    return rows.size() > 1 && rows.size() < limits::height.lowest && std::ranges::all_of(rows, isFullRow);
}

std::vector<FoundGrid> gridsInBlock(TextRows rows, bool anySize) {
    dropFirstNumber(rows);
    dropCellLayout(rows);
    if (rows.empty())
        return {};
    if (std::optional<FoundGrid> whole = standardGridIn(rows)) {
        if (std::ranges::count_if(rows, &TextRow::isEmpty) >
            std::ranges::count_if(whole->rows, &TextRow::isEmpty))
            whole->notes << marginNote();
        return {std::move(*whole)};
    }

    const BlockParting parting(rows);
    std::vector<FoundGrid> grids;
    bool hasTornPiece = false;
    for (std::size_t start = 0, end = 0; start < rows.size(); start = end) {
        end = start + 1;
        if (rows[start].isEmpty())
            continue;
        std::optional<FoundGrid> grid = parting.standardGridAt(start, end);
        if (!grid) {
            end = parting.nextBreakAfter(start);
            grid = FoundGrid{TextRows(rows.begin() + start, rows.begin() + end)};
            hasTornPiece = hasTornPiece || parting.isTornOff(*grid, start, anySize);
        }
        grids.push_back(std::move(*grid));
    }
    // Seven rows, a blank line and four more are one level with a row missing, and should be reported so.
    const bool hasStandard = std::ranges::any_of(grids, &FoundGrid::isStandard);
    const bool hasScraps = std::ranges::any_of(
        grids, [](const FoundGrid& grid) { return grid.rows.size() < limits::height.lowest; });
    if ((hasTornPiece && (!hasStandard || hasScraps)) || (grids.size() == 1 && !hasStandard))
        return {FoundGrid{std::move(rows)}};
    return grids;
}

} // namespace garden
