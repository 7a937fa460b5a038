#include "core/model/level.h"

namespace garden {

std::optional<Cell> Level::firstApple() const {
    if (isPuzzle())
        return apples.front();
    return rules.firstApple.isFixed() ? std::optional(rules.firstApple.cell) : std::nullopt;
}

bool playsTheSame(const Level& first, const Level& second) {
    return first.grid == second.grid && first.start == second.start &&
           first.secondStart == second.secondStart && first.rules == second.rules &&
           first.apples == second.apples;
}

int appleNumberAt(const Level& level, Cell cell) {
    const auto found = std::ranges::find(level.apples, cell);
    return found == level.apples.end() ? 0 : static_cast<int>(found - level.apples.begin()) + 1;
}

Level aloneIn(Level level, Player player) {
    level.start = level.startOf(player);
    // The rule is ignored on a level for two, so neither snake has it alone.
    if (level.isForTwo() && level.rules.turning == Turning::OnlyWhenSteered)
        level.rules.turning = Turning::NextTick;
    level.secondStart.reset();
    level.rules.bothCrash = Rules().bothCrash;
    return level;
}

Level asFirst(Level level, Player player) {
    if (player == Player::Second)
        std::swap(level.start, *level.secondStart);
    return level;
}

std::vector<Cell> startCells(const Grid& grid, const Start& start) {
    std::vector<Cell> cells;
    for (Cell cell = start.head; grid.contains(cell) && std::ssize(cells) < start.length;
         cell = moved(cell, opposite(start.heading))) {
        cells.push_back(cell);
    }
    return cells;
}

std::vector<Cell> startCells(const Level& level) {
    std::vector<Cell> cells;
    for (const Player player : level.players())
        std::ranges::copy(startCells(level.grid, level.startOf(player)), std::back_inserter(cells));
    return cells;
}

bool startFits(const Grid& grid, const Start& start) {
    for (int behind = 0; behind < start.length; ++behind) {
        const Cell cell = moved(start.head, start.heading, -behind);
        if (!grid.contains(cell) || !isOpen(grid.at(cell)))
            return false;
    }
    return true;
}

bool startHasRoom(const Level& level, Player player) {
    const std::vector<Cell> all = startCells(level);
    const auto isItsAlone = [&](Cell cell) { return std::ranges::count(all, cell) == 1; };
    const Start& start = level.startOf(player);
    return startFits(level.grid, start) && std::ranges::all_of(startCells(level.grid, start), isItsAlone);
}

int longestStart(const Grid& grid) {
    int longest = 0;
    int alongRow = 0;
    std::vector<int> downColumns(grid.width());
    for (int index = 0; index < grid.cellCount(); ++index) {
        const int column = index % grid.width();
        const bool hasRoom = isOpen(grid.at(index));
        alongRow = hasRoom ? (column == 0 ? 0 : alongRow) + 1 : 0;
        downColumns[column] = hasRoom ? downColumns[column] + 1 : 0;
        longest = std::max({longest, alongRow, downColumns[column]});
    }
    return longest;
}

FirstAppleTest::FirstAppleTest(const Level& level)
    : m_rule(level.rules.firstApple), m_heads{level.start.head,
                                              level.secondStart.value_or(level.start).head} {
    // With all the grass in line with a head, the rule gives way.
    if (m_rule.kind == FirstApple::Kind::OffLine &&
        std::ranges::none_of(level.grid.cellsOf(Tile::Grass), *this))
        m_rule = {};
}

bool FirstAppleTest::operator()(Cell cell) const {
    if (m_rule.isFixed())
        return cell == m_rule.cell;
    const auto isInLine = [cell](Cell head) { return cell.column == head.column || cell.row == head.row; };
    return m_rule.kind == FirstApple::Kind::Anywhere || std::ranges::none_of(m_heads, isInLine);
}

Level walledGarden() {
    Level level;
    level.grid = Grid(limits::standardWidth, limits::standardHeight, Tile::Wall);
    for (int row = 2; row < level.grid.height(); ++row) {
        for (int column = 2; column < level.grid.width(); ++column)
            level.grid.set({column, row}, Tile::Grass);
    }
    return level;
}

} // namespace garden
