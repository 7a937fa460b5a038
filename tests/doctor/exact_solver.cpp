#include "tests/doctor/exact_solver.h"

#include "core/game/move_table.h"

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

namespace garden {
namespace {

class ExactSolver {
public:
    explicit ExactSolver(const Level& level)
        : m_level(level), m_moves(level.grid, level.rules.edges),
          m_winningLength(level.start.length + (level.rules.goal == 0 ? 20 : level.rules.goal)) {
        if (level.grid.cellCount() > 64)
            throw std::invalid_argument("too large a board for the exact solver");
        for (const Cell cell : level.grid.cellsOf(Tile::Grass))
            m_grass |= bitOf(level.grid.indexOf(cell));
    }

    bool isFair() {
        const Start& start = m_level.start;
        Snake snake{.head = m_level.grid.indexOf(start.head), .length = start.length};
        for (const Cell cell : startCells(m_level.grid, start)) {
            snake.headings = snake.headings << 2 | static_cast<unsigned>(start.heading);
            snake.cells |= bitOf(m_level.grid.indexOf(cell));
        }
        Snake reversed = snake;
        reversed.headings ^= 2;
        for (std::uint64_t apples = firstApples(snake); apples != 0; apples &= apples - 1) {
            const int apple = std::countr_zero(apples);
            if (!winsWith(snake, apple) && !(start.length == 1 && winsWith(reversed, apple)))
                return false;
        }
        return true;
    }

private:
    struct Snake {
        int head;
        int length;
        /// Two bits for how each segment was entered; the head's are lowest.
        std::uint64_t headings = 0;
        std::uint64_t cells = 0;
    };

    static std::uint64_t bitOf(int cell) { return std::uint64_t{1} << cell; }
    static std::uint64_t keyOf(const Snake& snake, int apple) {
        return ((snake.headings << 6 | snake.head) << 6 | apple) << 5 | snake.length;
    }

    std::uint64_t firstApples(const Snake& snake) const {
        const FirstApple& rule = m_level.rules.firstApple;
        if (rule.isFixed())
            return bitOf(m_level.grid.indexOf(rule.cell));
        std::uint64_t offLine = 0;
        for (const Cell cell : m_level.grid.cellsOf(Tile::Grass)) {
            if (cell.column != m_level.start.head.column && cell.row != m_level.start.head.row)
                offLine |= bitOf(m_level.grid.indexOf(cell));
        }
        return rule.kind == FirstApple::Kind::OffLine && offLine != 0 ? offLine : m_grass & ~snake.cells;
    }

    std::optional<Snake> afterMove(Snake snake, Heading heading, int apple) const {
        const int target = m_moves.next(snake.head, heading);
        if (target < 0 || heading == opposite(allHeadings[snake.headings & 3]))
            return std::nullopt;
        if (target == apple) {
            if (++snake.length > 22)
                throw std::invalid_argument("too long a snake for the exact solver");
        } else {
            int tail = snake.head;
            for (int segment = 0; segment + 1 < snake.length; ++segment)
                tail = m_moves.next(tail, opposite(allHeadings[snake.headings >> 2 * segment & 3]));
            snake.cells &= ~bitOf(tail);
        }
        if ((snake.cells & bitOf(target)) != 0)
            return std::nullopt;
        snake.head = target;
        snake.cells |= bitOf(target);
        snake.headings =
            (snake.headings << 2 | static_cast<unsigned>(heading)) & (bitOf(2 * snake.length) - 1);
        return snake;
    }

    bool winsAfterEating(const Snake& snake) {
        if (snake.length == m_winningLength)
            return true;
        for (std::uint64_t apples = m_grass & ~snake.cells; apples != 0; apples &= apples - 1) {
            if (!winsWith(snake, std::countr_zero(apples)))
                return false;
        }
        return true;
    }

    bool winsWith(const Snake& first, int apple) {
        if (const auto known = m_wins.find(keyOf(first, apple)); known != m_wins.end())
            return known->second;
        std::vector<Snake> reached{first};
        std::unordered_set<std::uint64_t> seen{keyOf(first, apple)};
        for (std::size_t done = 0; done < reached.size(); ++done) {
            for (const Heading heading : allHeadings) {
                const std::optional<Snake> next = afterMove(reached[done], heading, apple);
                if (!next)
                    continue;
                const auto known = m_wins.find(keyOf(*next, apple));
                if (next->head == apple ? winsAfterEating(*next) : known != m_wins.end() && known->second)
                    return m_wins[keyOf(first, apple)] = true;
                if (next->head != apple && known == m_wins.end() && seen.insert(keyOf(*next, apple)).second)
                    reached.push_back(*next);
            }
        }
        for (const std::uint64_t key : seen)
            m_wins[key] = false;
        return false;
    }

    const Level& m_level;
    MoveTable m_moves;
    int m_winningLength;
    std::uint64_t m_grass = 0;
    std::unordered_map<std::uint64_t, bool> m_wins;
};

} // namespace

bool isExactlyFair(const Level& level) {
    return ExactSolver(level).isFair();
}

} // namespace garden
