#pragma once

#include "editor/interpreter/cue.h"
#include "editor/marking/runner.h"

#include <optional>

namespace garden::marking {

/// How a game counts columns or rows: the value in its list is `zero` + `step` × ours.
struct Axis {
    double zero = 0;
    double step = 1;

    double valueOf(int cell) const { return zero + step * cell; }
    /// Far off the board, unless it is a whole cell.
    int cellOf(const interpreter::Value& value) const;
};

/// Where the board lies on the stage.
struct Geometry {
    double cellSize = 30;
    double left = -240;
    double top = 180;

    double xOf(double column) const { return left + (column - 0.5) * cellSize; }
    double yOf(double row) const { return top - (row - 0.5) * cellSize; }
    /// None unless it is within that share of a cell from the middle of one.
    std::optional<Cell> cellAt(double x, double y, double tolerance) const;
};

struct SnakeLists {
    int xs = interpreter::none;
    int ys = interpreter::none;

    bool has(int list) const { return list == xs || list == ys; }
    bool operator==(const SnakeLists&) const = default;
};

/// Where a Scratch game keeps its snakes and its garden.
struct Layout {
    PerPlayer<SnakeLists> snakes;
    bool isHeadLast = false;
    /// A sprite that is the head, if the lists hold only the body.
    int headSprite = interpreter::none;
    Axis columns;
    Axis rows;
    Geometry geometry;
    /// Our own game fits each level to the stage, and keeps the three numbers in these variables.
    std::optional<std::array<int, 3>> geometryVariables;
    /// The lists that hold rows of letters.
    std::vector<int> gardenLists;

    Geometry geometryIn(const interpreter::Machine& machine) const;
    void readSnake(const interpreter::Machine& machine, Player player, std::vector<Cell>& cells) const;
    /// The list that was read last, and the place in it of the garden's first row.
    std::optional<std::pair<int, std::size_t>> gardenIn(const interpreter::Machine& machine) const;
};

/// About 16 letters, of few kinds.
bool looksLikeRow(const interpreter::Value& item);
/// A question mark stands for each letter outside ASCII.
std::string rowIn(const interpreter::Value& item);
/// The places at which 12 rows in a row begin.
std::vector<std::size_t> gardenPlacesIn(const std::vector<interpreter::Value>& items);

} // namespace garden::marking
