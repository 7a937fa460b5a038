#include "editor/marking/checks/room.h"

#include <algorithm>
#include <utility>

namespace garden::marking {
namespace {

constexpr int triesOfALookAhead = 1500;

} // namespace

Room::Room(const std::vector<Cell>& snake, Heading heading)
    : m_head(snake.empty() ? Cell() : snake.front()), m_heading(heading),
      m_length(static_cast<int>(snake.size())) {
    for (int part = m_length - 1; part >= 0; --part) {
        if (isOnBoard(snake[part]))
            take(snake[part], -part);
    }
}

void Room::block(Cell cell) {
    if (isOnBoard(cell))
        m_isBlocked[indexOf(cell)] = true;
}

void Room::open(Cell cell) {
    if (isOnBoard(cell))
        m_isBlocked[indexOf(cell)] = false;
}

void Room::keepTail() {
    for (int& from : m_freeFrom)
        from = from > 0 ? never : 0;
    m_length = never;
}

Room::Goal Room::where(std::function<bool(Cell, Heading)> isThere) {
    return [isThere = std::move(isThere)](Cell head, Heading heading) {
        return isThere(head, heading) ? std::optional(std::vector<Cell>()) : std::nullopt;
    };
}

Room::Goal Room::at(Cell cell) {
    return where([cell](Cell head, Heading) { return head == cell; });
}

std::optional<Route> Room::routeTo(const Goal& goal, bool needsWayOut) const {
    struct Visit {
        Cell cell;
        Heading heading;
        int move;
        int from;
    };
    std::vector<Visit> visits{{m_head, m_heading, 0, -1}};
    std::array<bool, cellCount * allHeadings.size()> isSeen{};
    const auto isBehind = [&](Cell cell, int index) {
        for (int part = 0; index > 0 && part <= m_length; ++part, index = visits[index].from) {
            if (visits[index].cell == cell)
                return true;
        }
        return false;
    };
    const auto allows = [&](const Route& route, const std::vector<Cell>& next, Heading heading) {
        Room after = *this;
        int move = 0;
        Cell head = m_head;
        for (const std::vector<Cell>& cells : {cellsAlong(m_head, route), next}) {
            for (const Cell cell : cells) {
                if (!after.isFree(cell, ++move))
                    return false;
                after.take(cell, move);
                heading = headingBetween(head, cell).value_or(heading);
                head = cell;
            }
        }
        int tries = triesOfALookAhead;
        const int last = move + std::min(m_length, 20) + 8;
        return !needsWayOut || after.movesLeft(head, heading, move, last, Manner::Straight, tries) == last;
    };
    for (int index = 0; index < std::ssize(visits); ++index) {
        const Visit visit = visits[index];
        if (const std::optional<std::vector<Cell>> next = goal(visit.cell, visit.heading)) {
            Route route(visit.move);
            for (int back = index; back > 0; back = visits[back].from)
                route[visits[back].move - 1] = visits[back].heading;
            if (allows(route, *next, visit.heading))
                return route;
        }
        for (const Heading way : waysOnFrom(visit.heading)) {
            const Cell cell = moved(visit.cell, way);
            if (isFree(cell, visit.move + 1) && !isBehind(cell, index) &&
                !std::exchange(isSeen[indexOf(cell) * 4 + static_cast<int>(way)], true))
                visits.push_back({cell, way, visit.move + 1, index});
        }
    }
    return std::nullopt;
}

std::array<Heading, 3> Room::waysOn(Cell cell, Heading heading, int move, Manner manner) const {
    std::array<Heading, 3> ways = waysOnFrom(heading);
    if (manner == Manner::Circling)
        std::swap(ways[0], ways[1]);
    if (manner != Manner::Packing)
        return ways;
    // Cells with few free neighbours go first, so that none is cut off.
    std::ranges::stable_sort(ways, {}, [&](Heading way) {
        return std::ranges::count_if(
            allHeadings, [&](Heading on) { return isFree(moved(moved(cell, way), on), move + 2); });
    });
    return ways;
}

/// The number of the last move that it lives to make.
int Room::movesLeft(Cell cell, Heading heading, int move, int last, Manner manner, int& tries) {
    int best = move;
    for (const Heading way : waysOn(cell, heading, move, manner)) {
        const Cell next = moved(cell, way);
        if (best == last || !isFree(next, move + 1) || --tries < 0)
            continue;
        const int before = m_freeFrom[indexOf(next)];
        take(next, move + 1);
        best = std::max(best, movesLeft(next, way, move + 1, last, manner, tries));
        m_freeFrom[indexOf(next)] = before;
    }
    return best;
}

std::optional<Heading> Room::safestMove(Manner manner, int depth) const {
    std::optional<Heading> safest;
    int longest = 0;
    for (const Heading way : waysOn(m_head, m_heading, 0, manner)) {
        if (longest == depth || !isFree(moved(m_head, way)))
            continue;
        Room after = *this;
        after.take(moved(m_head, way), 1);
        int tries = triesOfALookAhead;
        if (const int moves = after.movesLeft(moved(m_head, way), way, 1, depth, manner, tries);
            moves > longest) {
            longest = moves;
            safest = way;
        }
    }
    return safest;
}

std::vector<Cell> cellsAlong(Cell from, const Route& route) {
    std::vector<Cell> cells;
    for (const Heading heading : route)
        cells.push_back(from = moved(from, heading));
    return cells;
}

std::optional<Heading> headingBetween(Cell from, Cell to) {
    for (const Heading heading : allHeadings) {
        const Cell next = moved(from, heading);
        if (next == to || (isOnBoard(from) && wrapped(next) == to))
            return heading;
    }
    return std::nullopt;
}

} // namespace garden::marking
