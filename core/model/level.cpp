#include "core/model/level.h"

namespace garden {

std::vector<Cell> startCells(const Grid& grid, const Start& start) {
    std::vector<Cell> cells;
    for (Cell cell = start.head; grid.contains(cell) && std::ssize(cells) < start.length;
         cell = moved(cell, opposite(start.heading))) {
        cells.push_back(cell);
    }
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
    : m_rule(level.rules.firstApple), m_head(level.start.head) {
    // With all the grass in line with the head, the rule gives way.
    if (m_rule.kind == FirstApple::Kind::OffLine &&
        std::ranges::none_of(level.grid.cellsOf(Tile::Grass), *this))
        m_rule = {};
}

bool FirstAppleTest::operator()(Cell cell) const {
    if (m_rule.isFixed())
        return cell == m_rule.cell;
    return m_rule.kind == FirstApple::Kind::Anywhere ||
           (cell.column != m_head.column && cell.row != m_head.row);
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
