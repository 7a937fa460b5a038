#include "editor/marking/scratch/board_search.h"

#include <algorithm>
#include <set>
#include <utility>

namespace garden::marking {

using interpreter::Machine;
using interpreter::Value;

Cell Counting::cellOf(Place items) const {
    return {across.cellOf(Value(inOrder(items).first)), down.cellOf(Value(inOrder(items).second))};
}

void BoardSearch::watch(const Machine& machine) {
    constexpr std::size_t mostMarks = 5000;
    const auto note = [&](int sprite, const interpreter::Pose& pose, int frame) {
        if (m_marks.size() < mostMarks && std::isfinite(pose.x + pose.y))
            m_marks.try_emplace({{std::round(pose.x), std::round(pose.y)}, sprite, pose.costume}, frame);
    };
    for (const interpreter::Stamp& stamp : machine.drawing().stamps)
        note(stamp.sprite, stamp.pose, machine.frameCount());
    // A sprite that glides about is on every cell sooner or later, so only one that stops counts.
    const std::map<int, Place> before = std::exchange(m_actors, {});
    for (const int index : machine.layers()) {
        const interpreter::Actor& actor = machine.actor(index);
        if (index == 0 || !actor.canBeSeen())
            continue;
        m_actors[index] = {actor.pose.x, actor.pose.y};
        if (before.contains(index) && before.at(index) == m_actors[index])
            note(actor.sprite, actor.pose, machine.frameCount() - 1);
    }
    m_now.numbers.resize(std::min(machine.project().variables.size(), mostMarks / 10));
    for (int variable = 0; variable < std::ssize(m_now.numbers); ++variable)
        m_now.numbers[variable] = machine.variable(variable).number();
    m_now.sprites.clear();
    for (int sprite = 0; sprite < std::ssize(machine.project().sprites); ++sprite)
        m_now.sprites.emplace_back(machine.actor(sprite).pose.x, machine.actor(sprite).pose.y);
}

int BoardSearch::drawnCount(const ListPair& pair, const Board& board, double tolerance, bool isStrict) const {
    return static_cast<int>(std::ranges::count_if(
        pair.moves.begin(), pair.moves.begin() + pair.drawnMoves(), [&](const ListPair::Move& move) {
            const Cell cell = board.counting.cellOf(move.to);
            const Place place(board.geometry.xOf(cell.column), board.geometry.yOf(cell.row));
            const int earliest =
                std::max(2, isStrict ? move.lastStillFrame + 1 : pair.moves.front().lastStillFrame);
            const int latest = isStrict && &move != &pair.moves.back() ? (&move + 1)->lastStillFrame
                                                                       : std::numeric_limits<int>::max();
            return isOnBoard(cell) && std::ranges::any_of(m_marks, [&](const auto& mark) {
                       return mark.second >= earliest && mark.second <= latest &&
                              distance(mark.first.place, place) <= tolerance;
                   });
        }));
}

std::optional<Geometry> BoardSearch::geometryOf(const ListPair& pair, const Counting& counting) const {
    constexpr double smallestCell = 10;
    const ListPair::Move& move = pair.moves.front();
    const Cell head = counting.cellOf(move.to);
    const Cell from = counting.cellOf(move.from);
    if (stepsBetween(head, from) != 1)
        return std::nullopt;
    const Place way(head.column - from.column, from.row - head.row);
    const auto along = [&](Place place) { return place.first * way.first + place.second * way.second; };
    const int end = pair.moves.size() > 1 ? pair.moves[1].lastStillFrame : std::numeric_limits<int>::max();
    std::optional<Geometry> best;
    double foremost = -1e9;
    for (const auto& [mark, frame] : m_marks) {
        for (double size = 60; frame > move.lastStillFrame && frame <= end && size >= smallestCell; --size) {
            const Mark behind{{mark.place.first - size * way.first, mark.place.second - size * way.second},
                              mark.sprite,
                              mark.costume};
            const auto earlier = m_marks.find(behind);
            if (earlier != m_marks.end() && earlier->second <= move.lastStillFrame &&
                along(mark.place) >= foremost) {
                foremost = along(mark.place);
                best = {size, mark.place.first - (head.column - 0.5) * size,
                        mark.place.second + (head.row - 0.5) * size};
            }
        }
    }
    // Half a cell over is a costume whose middle is its corner. More is a mistake, which the checks will see.
    const bool fitsStage = best && best->left >= -256 && best->top <= 196 && best->xOf(columns) <= 241 &&
                           best->yOf(rowCount) >= -181;
    return fitsStage ? best : std::nullopt;
}

std::optional<Board> BoardSearch::smallerBoard(const ListPair& pair, bool isSwapped,
                                               const std::vector<ListPair>& all) const {
    std::optional<Board> best;
    std::tuple<int, bool, double> bestRank;
    for (Counting counting : waysOfCounting) {
        counting.isSwapped = isSwapped;
        const std::optional<Geometry> drawn = geometryOf(pair, counting);
        if (!drawn || drawn->cellSize >= Geometry().cellSize)
            continue;
        const Board board{counting, *drawn};
        if (drawnCount(pair, board, 1) < pair.drawnMoves())
            continue;
        const auto isOnCell = [&](const auto& mark) {
            return drawn->cellAt(mark.first.place.first, mark.first.place.second, 0.05).has_value();
        };
        const std::tuple rank(static_cast<int>(std::ranges::count_if(m_marks, isOnCell)),
                              hasSpriteAtNumbers(board, all),
                              counting.isFromOne() ? 0 : -std::abs(drawn->xOf(8.5)) - 1);
        if (!best || rank > bestRank)
            std::tie(best, bestRank) = std::tuple(board, rank);
    }
    return best;
}

std::optional<std::array<int, 3>> BoardSearch::variablesOfGeometry(const Machine& machine, int rows) const {
    const int cells = rows * columns;
    const int count = static_cast<int>(m_now.numbers.size());
    for (int size = 0; size < count && std::ssize(m_marks) >= cells; ++size) {
        const double cell = m_now.numbers[size];
        const auto left = std::ranges::find(m_now.numbers, -cell * columns / 2);
        for (int top = 0; top < count && cell >= 10 && left != m_now.numbers.end() &&
                          machine.project().variables[size].sprite == 0;
             ++top) {
            const Geometry geometry{cell, *left, m_now.numbers[top]};
            std::set<int> stamped;
            for (auto mark = m_marks.begin(); mark != m_marks.end() && geometry.top >= rows * cell / 3;
                 ++mark) {
                if (const std::optional<Cell> at =
                        geometry.cellAt(mark->first.place.first, mark->first.place.second, 0.01))
                    stamped.insert(indexOf(*at));
            }
            if (std::ssize(stamped) == cells && machine.project().variables[top].sprite == 0)
                return std::array{size, static_cast<int>(left - m_now.numbers.begin()), top};
        }
    }
    return std::nullopt;
}

bool BoardSearch::hasSpriteAtNumbers(const Board& board, const std::vector<ListPair>& all) const {
    std::map<int, std::set<double>> numbersBySprite;
    for (const Block& block : m_code.project().blocks) {
        if (block.op == Op::Variable && block.subject < std::ssize(m_now.numbers))
            numbersBySprite[block.sprite].insert(m_now.numbers[block.subject]);
    }
    return std::ranges::any_of(numbersBySprite, [&](const auto& ofSprite) {
        const auto& [x, y] = m_now.sprites.at(ofSprite.first);
        const std::optional<Cell> cell = board.geometry.cellAt(x, y, 0.01);
        const auto isAtHead = [&](const ListPair& pair) {
            return !pair.moves.empty() && distance(pair.moves.back().to, {cell->column, cell->row}) < 3;
        };
        return cell && std::ranges::none_of(all, isAtHead) &&
               ofSprite.second.contains(board.counting.across.valueOf(cell->column)) &&
               ofSprite.second.contains(board.counting.down.valueOf(cell->row));
    });
}

} // namespace garden::marking
