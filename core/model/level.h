#pragma once

#include "core/model/grid.h"
#include "core/model/rules.h"

#include <string>
#include <vector>

namespace garden {

/// The body lies in a straight line behind the head.
struct Start {
    Cell head{5, 6};
    Heading heading = Heading::Right;
    int length = 3;

    bool operator==(const Start&) const = default;
};

/// Texts are UTF-8. A level may be broken: see problems.h.
struct Level {
    std::string name;
    std::string author;
    std::string hint;
    Grid grid;
    Start start;
    Rules rules;

    bool operator==(const Level&) const = default;
};

/// The starting snake from its head, as far as it lies on the board.
std::vector<Cell> startCells(const Grid& grid, const Start& start);

/// Whether all of the starting snake lies on open cells.
bool startFits(const Grid& grid, const Start& start);

/// The longest snake that could start anywhere on the board.
int longestStart(const Grid& grid);

/// Whether the rule for the first apple lets it land on a cell of free grass.
class FirstAppleTest {
public:
    explicit FirstAppleTest(const Level& level);
    bool operator()(Cell cell) const;

private:
    FirstApple m_rule;
    Cell m_head;
};

/// Grass inside a wall, at the standard size, with the default start and rules.
Level walledGarden();

} // namespace garden
