#pragma once

#include "editor/marking/runner.h"

namespace garden::marking {

using Route = std::vector<Heading>;

/// Where a snake may go, and from which move on. It never leads over an edge or through a portal, or
/// follows a tail closely: a right game need allow none of those.
class Room {
public:
    Room(const std::vector<Cell>& snake, Heading heading);

    void block(Cell cell);
    void open(Cell cell);
    /// The snake is going to grow at every move, so its tail stays.
    void keepTail();
    /// `move` counts from 1.
    bool isFree(Cell cell, int move = 1) const {
        return isOnBoard(cell) && !m_isBlocked[indexOf(cell)] && m_freeFrom[indexOf(cell)] <= move;
    }

    /// Where a route may end. `cells` are those that the snake needs next, in order. With none, it goes on.
    using Goal = std::function<std::optional<std::vector<Cell>>(Cell head, Heading heading)>;
    /// A goal after which the snake goes on.
    static Goal where(std::function<bool(Cell head, Heading heading)> isThere);
    static Goal at(Cell cell);
    /// A shortest one. With `needsWayOut`, the snake can live on after it.
    std::optional<Route> routeTo(const Goal& goal, bool needsWayOut) const;

    enum class Manner { Straight, Circling, Packing };
    /// The move after which it lives longest, as far as `depth` moves. None if it must crash now.
    std::optional<Heading> safestMove(Manner manner, int depth) const;

private:
    static constexpr int never = 10'000;

    void take(Cell cell, int move) { m_freeFrom[indexOf(cell)] = std::min(never, move + m_length + 2); }
    std::array<Heading, 3> waysOn(Cell cell, Heading heading, int move, Manner manner) const;
    int movesLeft(Cell cell, Heading heading, int move, int last, Manner manner, int& tries);

    std::array<int, cellCount> m_freeFrom{};
    std::array<bool, cellCount> m_isBlocked{};
    Cell m_head;
    Heading m_heading;
    int m_length;
};

/// The cells that a route visits.
std::vector<Cell> cellsAlong(Cell from, const Route& route);
/// The way from a cell to its neighbour, also over an edge.
std::optional<Heading> headingBetween(Cell from, Cell to);

} // namespace garden::marking
