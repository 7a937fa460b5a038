#include "editor/importing/text/grid_check.h"

#include "editor/base/text.h"
#include "editor/packs/rows.h"

#include <algorithm>

namespace garden {
namespace {

/// What each letter of one grid means. Some depend on the grid's other letters.
class LetterMeanings {
public:
    LetterMeanings(const FoundGrid& found, const ReadOptions& options)
        : m_options(options), m_walls(options.walls.toStdU32String()) {
        for (const TextRow& row : found.rows) {
            for (const Letter letter : row.letters) {
                if (m_counts[letter.value]++ == 0)
                    m_order += letter.value;
            }
        }
        const auto holdsOnly = [&](std::u32string_view choices) {
            return std::ranges::all_of(
                m_order, [&](char32_t value) { return value == emptyCell || isOneOf(value, choices); });
        };
        // With a stray 2 among them, 0 and 1 still mean grass and wall, so that the 2 gets the blame.
        const int bits = m_counts[U'0'] + m_counts[U'1'];
        const auto isOutnumbered = [&](char32_t value) {
            return !isTileMark(value) &&
                   (value == emptyCell || QChar::isDigit(value) || m_counts[value] < bits);
        };
        m_isBits = std::ranges::all_of(m_order, isOutnumbered);
        m_zeroIsPortal = !m_isBits && holdsOnly(U".#…0") && m_counts[U'0'] == 2;
    }

    std::optional<Tile> tileOf(char32_t value) const {
        if (value == m_options.startLetter)
            return Tile::Grass;
        const auto chosen = m_options.letters.find(value);
        return chosen == m_options.letters.end() ? usualTileOf(value) : chosen->second;
    }

    /// A level of one letter is all grass, whichever letters are walls.
    bool lacksWallLetters() const {
        return !m_walls.empty() && m_order.size() > 1 &&
               m_order.find_first_of(m_walls) == std::u32string::npos;
    }

    int countOf(char32_t value) const { return m_counts.at(value); }

    QList<ForeignLetter> foreignLetters() const {
        QList<ForeignLetter> letters;
        for (const char32_t value : m_order) {
            // A P that has no partner may be another game's player, and a dozen may be its pellets.
            const bool isOurs =
                isTileMark(value) || (isPortalLetter(value) && usualTileOf(value) && m_counts.at(value) == 2);
            if (value != emptyCell && !isOurs)
                letters << ForeignLetter{value, describeLetter(value), usualTileOf(value),
                                         m_counts.at(value)};
        }
        return letters;
    }

    void noteGuesses(QList<Note>& notes) const {
        const auto guessed = [&](bool (*isGuess)(char32_t)) {
            return m_walls.empty() && std::ranges::any_of(m_order, [&](char32_t value) {
                       return isGuess(value) && !m_options.letters.contains(value) &&
                              value != m_options.startLetter;
                   });
        };
        if (guessed([](char32_t value) { return isOneOf(value, U"01"); })) {
            notes << Note{m_isBits ? Text::later("Each 0 was read as grass and each 1 as a wall.")
                                   : Text::later("The two zeros were read as the portal letter O.")};
        }
        if (lacksWallLetters())
            notes << Note{Text::later("None of the wall letters \"%1\" is in the level, so it is all grass.")
                              .arg(verbatim(m_options.walls))}
                         .asLoss();
        if (guessed(isSmallPortalLetter))
            notes << Note{Text::later("Small letters were read as the portals O, P, Q and R.")};
        if (guessed([](char32_t value) { return value == ellipsis; }))
            notes << Note{Text::later("Each … was read as three dots.")};
    }

private:
    std::optional<Tile> usualTileOf(char32_t value) const {
        if (value == QChar::ReplacementCharacter)
            return std::nullopt;
        if (!m_walls.empty())
            return isOneOf(value, m_walls) ? Tile::Wall : Tile::Grass;
        if (value == emptyCell || value == ellipsis)
            return Tile::Grass;
        if (m_isBits)
            return isOneOf(value, U"01") ? std::optional(value == U'1' ? Tile::Wall : Tile::Grass)
                                         : std::nullopt;
        if (value == U'0' && m_zeroIsPortal)
            return Tile::PortalO;
        return tileFromLetter(isSmallPortalLetter(value) ? QChar::toUpper(value) : value);
    }

    const ReadOptions& m_options;
    std::u32string m_walls;
    std::map<char32_t, int> m_counts;
    std::u32string m_order;
    bool m_isBits = false;
    bool m_zeroIsPortal = false;
};

/// One letter for each cell.
Letters cellsOfRow(const TextRow& row, const ReadOptions& options) {
    Letters cells;
    for (const Letter letter : row.letters)
        cells.insert(cells.end(), letter.value == ellipsis && options.walls.isEmpty() ? 3 : 1, letter);
    return cells;
}

int intendedWidth(const FoundGrid& found, const ReadOptions& options) {
    if (!options.walls.isEmpty())
        return commonLength(found.rows);
    // Collapsed dots can shorten most of the rows, so a row with none is a better witness.
    FoundGrid whole;
    std::ranges::copy_if(found.rows, std::back_inserter(whole.rows),
                         [](const TextRow& row) { return !row.has(ellipsis); });
    const auto standardRows = std::ranges::count(found.rows, limits::standardWidth, &TextRow::width);
    if (!options.anySize && (standardRows * 3 >= std::ssize(found.rows) || whole.rows.empty()))
        return limits::standardWidth;
    return whole.rows.empty() ? found.width() : whole.width();
}

struct RowFault {
    Draft::Decision decision;
    Note problem;
    Cell cell;
};

/// The row's first unknown letter, and its wrong length. A letter that is all over the grid is no slip in one
/// row, so it is reported only once, and then kept in `reported`.
std::vector<RowFault> faultsInRow(const TextRow& row, int number, int width, const LetterMeanings& meanings,
                                  const ReadOptions& options, std::u32string& reported) {
    const Letters cells = cellsOfRow(row, options);
    const int count = static_cast<int>(cells.size());
    std::vector<RowFault> faults;
    const auto add = [&](Draft::Decision decision, const LaterText& message, int index) {
        const int lineEnd = cells.empty() ? 1 : cells.back().column + 1;
        faults.push_back({decision,
                          {message, row.line, index < count ? cells[index].column : lineEnd},
                          {index + 1, number}});
    };
    const auto firstWhere = [&](auto test) {
        return static_cast<int>(std::ranges::find_if(cells, test, &Letter::value) - cells.begin());
    };
    const auto isUnknown = [&](char32_t value) {
        return !meanings.tileOf(value) && !isOneOf(value, reported);
    };
    if (const int index = firstWhere(isUnknown); index < count) {
        add(Draft::Decision::UnknownLetters, describeUnknownLetter(cells[index].value, {index + 1, number}),
            index);
        if (meanings.countOf(cells[index].value) > width)
            reported += cells[index].value;
    }
    if (count < width && row.has(ellipsis)) {
        const int index = firstWhere([](char32_t value) { return value == ellipsis; });
        add(Draft::Decision::FaultyRow,
            Text::later(
                "Row %1, column %2 has a run of dots collapsed into one …, so the row has only %3 of its %4 "
                "letters. Type the dots again with AutoCorrect off.")
                .arg(number)
                .arg(index + 1)
                .arg(count)
                .arg(width),
            index);
    } else if (count != width) {
        add(Draft::Decision::FaultyRow, describeRowLength(number, count, width), std::min(count, width));
    }
    return faults;
}

/// Annotates every row, and keeps the first fault.
void checkRows(const FoundGrid& found, int width, const LetterMeanings& meanings, const ReadOptions& options,
               CheckedGrid& checked) {
    int number = 0;
    std::u32string reported;
    bool hasUnreadRow = false;
    for (const TextRow& row : found.rows) {
        ++number;
        // Among computed rows, the numbers would be wrong.
        if (found.faults.isEmpty())
            checked.annotations.rowNumbers.emplace(row.line, number);
        for (const RowFault& fault : faultsInRow(row, number, width, meanings, options, reported)) {
            const Cell cell = checked.grid.clamped(fault.cell);
            checked.annotations.faults << fault.problem;
            // An old … leaves its row short, and may make the whole rows seem too long.
            const bool isCause = !hasUnreadRow && row.has(QChar::ReplacementCharacter);
            hasUnreadRow |= isCause;
            if (!checked.fault || isCause)
                checked.fault = {.decision = fault.decision, .problem = fault.problem, .cell = cell};
            else
                checked.fault->otherCells.push_back(cell);
        }
    }
}

std::optional<Draft> faultInSize(const FoundGrid& found, int width, const ReadOptions& options) {
    const int height = static_cast<int>(found.rows.size());
    const bool isPossible = limits::width.contains(width) && limits::height.contains(height);
    if ((options.anySize && isPossible) ||
        (width == limits::standardWidth && height == limits::standardHeight))
        return std::nullopt;
    LaterText message =
        Text::later("A level has 12 rows of 16 letters, but this one has %n rows of %1.", nullptr, height)
            .arg(width);
    if (options.anySize || width > limits::width.highest || height > limits::height.highest)
        message = describeBoardLimit(width, height);
    else if (found.rows[0].isCells && (width < limits::standardWidth || height < limits::standardHeight))
        message = message.then(Text::later(
            "The sheet may be cropped to its used cells: type a dot in each corner that is grass."));
    else if (width == limits::standardWidth)
        message = message.then(height < limits::standardHeight ? Text::later("Rows are missing.")
                                                               : Text::later("It has extra rows."));
    const TextRow& place = found.rows[std::min(height - 1, limits::standardHeight)];
    return Draft{.decision = isPossible ? Draft::Decision::WrongSize : Draft::Decision::FaultyRow,
                 .problem = {message, place.line, 1}};
}

CheckedGrid gridAsFarAsKnown(const FoundGrid& found, int width, int height, const LetterMeanings& meanings,
                             const ReadOptions& options) {
    CheckedGrid checked{Grid(std::clamp(width, limits::width.lowest, limits::width.highest),
                             std::clamp(height, limits::height.lowest, limits::height.highest))};
    Grid& grid = checked.grid;
    for (int row = 1; row <= std::min<qsizetype>(grid.height(), std::ssize(found.rows)); ++row) {
        const Letters cells = cellsOfRow(found.rows[row - 1], options);
        for (int column = 1; column <= std::min<qsizetype>(grid.width(), std::ssize(cells)); ++column) {
            grid.set({column, row}, meanings.tileOf(cells[column - 1].value).value_or(Tile::Grass));
            if (cells[column - 1].value == options.startLetter)
                checked.start = Cell{column, row};
        }
    }
    return checked;
}

bool hasEmptyEdge(const FoundGrid& found) {
    const auto startsEmpty = [](const TextRow& row) {
        return row.has(emptyCell) && row.letters.front().value == emptyCell;
    };
    const auto endsEmpty = [](const TextRow& row) {
        return row.has(emptyCell) && row.letters.back().value == emptyCell;
    };
    return found.rows.front().isEmpty() || found.rows.back().isEmpty() ||
           std::ranges::all_of(found.rows, startsEmpty) || std::ranges::all_of(found.rows, endsEmpty);
}

} // namespace

CheckedGrid checkGrid(const FoundGrid& found, const ReadOptions& options) {
    const LetterMeanings meanings(found, options);
    const int foundWidth = intendedWidth(found, options);
    const int foundHeight = static_cast<int>(found.rows.size());
    const bool isCropped = options.size == SizeChoice::Crop;
    const bool isPadded = options.size == SizeChoice::Pad;
    const int width =
        isCropped ? limits::standardWidth : std::max(foundWidth, isPadded ? limits::standardWidth : 0);
    const int height =
        isCropped ? limits::standardHeight : std::max(foundHeight, isPadded ? limits::standardHeight : 0);
    CheckedGrid checked = gridAsFarAsKnown(found, width, height, meanings, options);
    checked.annotations.addLetters(meanings.foreignLetters());

    if (!found.faults.isEmpty())
        checked.fault = {.problem = found.faults.first()};
    checked.annotations.faults = found.faults;
    checkRows(found, foundWidth, meanings, options, checked);
    const bool isResized =
        (isCropped || isPadded) && width == checked.grid.width() && height == checked.grid.height();
    if (!checked.fault && !isResized)
        checked.fault = faultInSize(found, foundWidth, options);
    if (checked.fault) {
        checked.fault->grid = checked.grid;
        return checked;
    }

    checked.notes = found.notes;
    checked.lacksWallLetters = meanings.lacksWallLetters();
    meanings.noteGuesses(checked.notes);
    if (hasEmptyEdge(found))
        checked.notes << Note{
            Text::later("The empty cells along an edge were read as grass, not as a margin.")};
    return checked;
}

} // namespace garden
