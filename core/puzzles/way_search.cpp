#include "core/puzzles/way_search.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace garden {
namespace {

/// The estimate where the next apple cannot be reached.
constexpr int noWayToApple = INT_MAX;
/// The estimate beyond an apple that leaves no way to a later one. No win on the largest board is as long.
constexpr int strandedLater = 1 << 23;
/// What a node costs from the budget, beside its covers. It bounds the memory as well as the time.
constexpr int stepsForNode = 40;

/// Fills `costs`, by cell and heading, with the least that it costs to enter `target` without reversing.
/// `afterwards` is added by the heading of that last move. Costs that are lower already stay. Returns the
/// steps that this took.
template <typename Cost, typename CostOfEntering>
int spreadBackFrom(const MoveTable& moves, int target, const std::array<int, 4>& afterwards,
                   std::span<Cost> costs, CostOfEntering costOfEntering) {
    std::vector<int> queue;
    const auto arriveAt = [&](int cell, Heading heading, int rest) {
        const int from = moves.next(cell, opposite(heading));
        if (from < 0)
            return;
        const int cost = rest + costOfEntering(cell);
        for (const Heading before : waysOnFrom(heading)) {
            const int index = from * 4 + static_cast<int>(before);
            if (cost >= costs[index])
                continue;
            costs[index] = static_cast<Cost>(cost);
            if (from != target)
                queue.push_back(index);
        }
    };
    for (const Heading heading : allHeadings)
        arriveAt(target, heading, afterwards[static_cast<int>(heading)]);
    for (std::size_t done = 0; done < queue.size();) {
        const int index = queue[done++];
        arriveAt(index / 4, allHeadings[index % 4], costs[index]);
    }
    return static_cast<int>(costs.size() + queue.size());
}

std::vector<int> applesLeftIn(const Game& game) {
    std::vector<int> indices;
    for (const Cell apple : std::span(game.level().apples).subspan(game.score()))
        indices.push_back(game.level().grid.indexOf(apple));
    return indices;
}

} // namespace

WaySearch::WaySearch(const Game& game, Budget& budget) : WaySearch(game, applesLeftIn(game), budget) {}

WaySearch::WaySearch(const Game& game, std::vector<int> apples, Budget& budget)
    : m_game(game), m_moves(game.moves()), m_apples(std::move(apples)), m_budget(budget),
      m_cellCount(m_moves.cellCount()), m_movesToWin(m_apples.size() * m_cellCount * 4, noWayToApple),
      m_isWatched(m_apples.size() * m_cellCount), m_tailMovesToReach(m_cellCount),
      m_lastNode(m_movesToWin.size(), -1), m_movesLeft(m_cellCount) {
    estimateMovesToWin();
}

std::optional<std::string> WaySearch::anyWay(int appleCount) {
    return run({Order::FurthestFirst, appleCount, INT_MAX});
}

std::optional<std::string> WaySearch::shortestWay(int mostMoves) {
    return run({Order::ShortestFirst, static_cast<int>(m_apples.size()), mostMoves});
}

std::optional<std::string> WaySearch::plainestWay(int moveCount) {
    return run({Order::PlainestFirst, static_cast<int>(m_apples.size()), moveCount});
}

std::span<const WaySearch::Cover> WaySearch::coversOf(int node) const {
    const std::size_t end = node + 1 < std::ssize(m_nodes) ? m_nodes[node + 1].firstCover : m_covers.size();
    return std::span(m_covers).first(end).subspan(m_nodes[node].firstCover);
}

void WaySearch::estimateMovesToWin() {
    std::array<int, 4> afterwards{};
    for (int eaten = static_cast<int>(m_apples.size()) - 1; eaten >= 0 && !m_budget.isSpent(); --eaten) {
        const auto costs =
            std::span(m_movesToWin).subspan(placeOf(eaten, 0, Heading::Right), 4 * m_cellCount);
        m_budget.spend(spreadBackFrom(m_moves, m_apples[eaten], afterwards, costs, [](int) { return 1; }));
        for (int heading = 0; eaten > 0 && heading < 4; ++heading)
            afterwards[heading] = std::min(costs[m_apples[eaten - 1] * 4 + heading], strandedLater);
    }
}

/// By the head's cell and heading: the tail moves at least this often before the head has entered `cell`. It
/// stays put on a tick that eats, so any apple's cell may be free to enter. A body that will be gone by then
/// can be forgotten, which is what keeps the nodes few.
const std::vector<std::uint8_t>& WaySearch::tailMovesToReach(int cell) {
    std::vector<std::uint8_t>& costs = m_tailMovesToReach[cell];
    if (costs.empty()) {
        static_assert(limits::width.highest + limits::placedApples <= UINT8_MAX);
        costs.assign(4 * static_cast<std::size_t>(m_cellCount), m_game.length() + m_apples.size());
        std::vector<std::uint8_t> tailMoves(m_cellCount, 1);
        for (const int apple : m_apples)
            tailMoves[apple] = 0;
        m_budget.spend(spreadBackFrom(m_moves, cell, {}, std::span(costs),
                                      [&](int entered) { return tailMoves[entered]; }));
    }
    return costs;
}

std::optional<std::string> WaySearch::run(const Task& task) {
    std::optional<std::string> way = runEasierGame(task);
    while (way && watchCrossings(*way))
        way = runEasierGame(task);
    return way;
}

std::optional<std::string> WaySearch::runEasierGame(const Task& task) {
    addStart();
    addLeads(0, task);
    while (!m_leads.empty() && !m_budget.isSpent()) {
        const Lead lead = m_leads.top();
        m_leads.pop();
        const int place = m_nodes[lead.parent].place;
        const int eaten = eatenAt(place);
        if (m_moves.next(headAt(place), lead.heading) == m_apples[eaten]) {
            m_mostEaten = std::max(m_mostEaten, eaten + 1);
            if (eaten + 1 == task.appleCount)
                return movesTo(lead);
        }
        if (addNode(lead, task))
            addLeads(static_cast<int>(m_nodes.size()) - 1, task);
    }
    return std::nullopt;
}

void WaySearch::addStart() {
    for (const Node& node : m_nodes)
        m_lastNode[node.place] = -1;
    m_leads = {};
    m_mostEaten = 0;
    m_nodes = {{.parent = -1, .sibling = -1, .place = placeOf(0, m_game.headIndex(), m_game.heading())}};
    m_covers.clear();
    for (int segment = 0; segment < m_game.length(); ++segment) {
        if (const int cell = m_game.snake().segmentIndex(segment); m_isWatched[cell])
            m_covers.push_back(
                {static_cast<std::int16_t>(cell), static_cast<std::int16_t>(m_game.length() - segment)});
    }
}

/// False if an earlier node is as good in every way.
bool WaySearch::addNode(const Lead& lead, const Task& task) {
    const Node parent = m_nodes[lead.parent];
    const int eaten = eatenAt(parent.place);
    const int head = m_moves.next(headAt(parent.place), lead.heading);
    const int eats = head == m_apples[eaten] ? 1 : 0;
    const int place = placeOf(eaten + eats, head, lead.heading);
    const int firstCover = static_cast<int>(m_covers.size());
    const auto coverIfInReach = [&](int cell, int movesLeft) {
        if (tailMovesToReach(cell)[placeOf(0, head, lead.heading)] < movesLeft)
            m_covers.push_back({static_cast<std::int16_t>(cell), static_cast<std::int16_t>(movesLeft)});
    };
    const int coverCount = static_cast<int>(coversOf(lead.parent).size());
    if (m_isWatched[eaten * m_cellCount + head])
        coverIfInReach(head, m_game.length() + eaten + eats);
    for (int index = parent.firstCover; index < parent.firstCover + coverCount; ++index)
        coverIfInReach(m_covers[index].cell, m_covers[index].movesLeft - 1 + eats);
    m_budget.spend(stepsForNode + 4 * coverCount);

    const int node = static_cast<int>(m_nodes.size());
    m_nodes.push_back({lead.parent, m_lastNode[place], firstCover, parent.moves + 1, place});
    if (isOutdone(node, task)) {
        m_nodes.pop_back();
        m_covers.resize(firstCover);
        return false;
    }
    m_lastNode[place] = node;
    return true;
}

/// A snake in the same place whose body covers no more, and for no longer, can do all that this one can.
bool WaySearch::isOutdone(int node, const Task& task) {
    const auto isNoWorse = [this](Cover cover) { return cover.movesLeft <= m_movesLeft[cover.cell]; };
    for (const Cover cover : coversOf(node))
        m_movesLeft[cover.cell] = cover.movesLeft;
    int sibling = m_nodes[node].sibling;
    for (; sibling >= 0; sibling = m_nodes[sibling].sibling) {
        m_budget.spend(2);
        if ((task.order == Order::FurthestFirst || m_nodes[sibling].moves <= m_nodes[node].moves) &&
            std::ranges::all_of(coversOf(sibling), isNoWorse))
            break;
    }
    for (const Cover cover : coversOf(node))
        m_movesLeft[cover.cell] = 0;
    return sibling >= 0;
}

void WaySearch::addLeads(int node, const Task& task) {
    const int place = m_nodes[node].place;
    const int eaten = eatenAt(place);
    const int moves = m_nodes[node].moves + 1;
    const Heading ahead = allHeadings[place % 4];
    const std::array turns{ahead, clockwise(ahead), opposite(clockwise(ahead)), opposite(ahead)};
    const bool mayReverse = node == 0 && m_game.tick() == 0 && m_game.length() == 1;
    for (std::uint64_t turn = 0; turn < (mayReverse ? 4 : 3); ++turn) {
        const int head = m_moves.next(headAt(place), turns[turn]);
        const int eats = head == m_apples[eaten] ? 1 : 0;
        const auto isInTheWay = [&](Cover cover) { return cover.cell == head && cover.movesLeft + eats > 1; };
        if (head < 0 || std::ranges::any_of(coversOf(node), isInTheWay))
            continue;
        const int applesLeft = task.appleCount - eaten - eats;
        int estimate = applesLeft == 0 ? 0 : m_movesToWin[placeOf(eaten + eats, head, turns[turn])];
        // An apple that strands the snake still counts in mostEaten().
        if (eats == 1)
            estimate = std::min(estimate, strandedLater);
        if (estimate == noWayToApple || moves + estimate > task.mostMoves)
            continue;
        // From the lowest bits up: the turn, the longer way, the shorter win, and fewer apples left.
        std::uint64_t rank = static_cast<std::uint64_t>(strandedLater - moves) << 2U | turn;
        if (task.order != Order::PlainestFirst)
            rank |= static_cast<std::uint64_t>(moves + estimate) << 26U;
        if (task.order == Order::FurthestFirst)
            rank |= static_cast<std::uint64_t>(applesLeft) << 52U;
        m_leads.push({rank, node, turns[turn]});
    }
}

std::string WaySearch::movesTo(const Lead& last) const {
    std::string way{letterOf(last.heading)};
    for (int node = last.parent; node > 0; node = m_nodes[node].parent)
        way += letterOf(allHeadings[m_nodes[node].place % 4]);
    std::ranges::reverse(way);
    return way;
}

/// False if the snake never crosses itself on this way, which then holds in the real game.
bool WaySearch::watchCrossings(const std::string& way) {
    struct Visit {
        int tick = INT_MIN;
        int eaten = 0;
    };
    std::vector<Visit> lastVisits(m_cellCount);
    for (int segment = 0; segment < m_game.length(); ++segment)
        lastVisits[m_game.snake().segmentIndex(segment)].tick = -segment;
    m_budget.spend(m_cellCount + std::ssize(way));
    bool crosses = false;
    int head = m_game.headIndex();
    for (Visit now{0, 0}; const char move : way) {
        head = m_moves.next(head, *headingFromLetter(move));
        ++now.tick;
        const Visit last = std::exchange(lastVisits[head], now);
        now.eaten += head == m_apples[now.eaten] ? 1 : 0;
        if (last.tick > now.tick - m_game.length() - now.eaten) {
            m_isWatched[last.eaten * m_cellCount + head] = true;
            crosses = true;
        }
    }
    return crosses;
}

} // namespace garden
