#include "core/doctor/autopilot.h"

#include "core/doctor/track.h"
#include "core/doctor/walk.h"

#include <deque>
#include <utility>

namespace garden {
namespace {

// On a loop that passes each cell once, a snake whose body lies in the loop's order is always safe: the next
// cell is free, or its tail's. So it may skip any stretch that holds neither its tail nor the apple.
//
//     1 2 3     With the tail on 1, the head on 2 and the apple on 6,
//     6 5 4     the head goes down to 5.

/// Whether the loop, which begins at the starting head, passes no cell twice and ends along the body.
bool allowsShortCuts(const Level& level, const Track& loop) {
    for (int place = 0; place < loop.length(); ++place) {
        if (loop.nextPlaceOnSameCell(place) >= 0)
            return false;
    }
    const std::vector<Cell> body = startCells(level.grid, level.start);
    for (int behind = 1; behind < std::ssize(body); ++behind) {
        if (loop.firstPlaceOn(level.grid.indexOf(body[behind])) != loop.length() - behind)
            return false;
    }
    return true;
}

/// The next heading of a game that has been steered only this way. It looks at four cells and no more.
Heading shortCut(const Game& game, const Track& loop) {
    const int place = loop.firstPlaceOn(game.headIndex());
    Heading best = loop.headingAt(place);
    // Apples land in the skipped stretches, and each costs a lap. For a long snake that outweighs the gain.
    if (2 * game.length() > loop.length())
        return best;
    const auto placesAhead = [&](int cell) {
        return (loop.firstPlaceOn(cell) - place + loop.length()) % loop.length();
    };
    // A lone head keeps off the place just behind it, from where the loop would lead straight back.
    const int tail = game.length() == 1 ? loop.length() - 1 : placesAhead(game.snake().tailIndex());
    const int furthest = std::min(placesAhead(game.appleIndex()), tail - 1);
    int bestGain = 1;
    for (const Heading heading : allHeadings) {
        const int cell = game.moves().next(game.headIndex(), heading);
        if (cell < 0 || heading == opposite(game.heading()) || loop.firstPlaceOn(cell) < 0)
            continue;
        if (const int gain = placesAhead(cell); gain > bestGain && gain <= furthest) {
            bestGain = gain;
            best = heading;
        }
    }
    return best;
}

/// Searches that fail may use this many steps a move, after a first allowance. A long snake seldom finds a
/// way, and would otherwise search the whole board at every move.
constexpr long long idleStepsPerMove = 32;
constexpr long long idleStepsAllowed = 100'000;

} // namespace

class Autopilot::Planner {
public:
    Planner(const Level& level, const Diagnosis& diagnosis, int variation)
        : m_moves(level.grid, level.rules.edges), m_longest(longestSnake(level)), m_walk(m_moves),
          m_chance(variation), m_wanders(variation > 0),
          m_expectedHead(level.grid.indexOf(level.start.head)) {
        if (!diagnosis.route)
            return;
        int cell = m_expectedHead;
        for (const Heading heading : pathOf(diagnosis.route->lead)) {
            m_plan.push_back(heading);
            cell = m_moves.next(cell, heading);
        }
        m_loop.emplace(m_moves, cell, pathOf(diagnosis.route->loop));
        m_place = 0;
        const bool getsLong = 4 * m_longest > m_loop->length();
        m_takesShortCuts = getsLong && m_plan.empty() && allowsShortCuts(level, *m_loop);
    }

    Heading nextKey(const Game& game) {
        if (!game.isPlaying())
            return game.heading();
        if (game.tick() == m_expectedTick - 1 && game.headIndex() == m_lastHead)
            return m_lastKey;
        const bool strayed = game.tick() != m_expectedTick || game.headIndex() != m_expectedHead;
        if (strayed || game.length() > m_longest)
            m_place.reset();
        if (strayed || game.score() != m_score) {
            m_score = game.score();
            m_hungrySince = game.tick();
            m_isChasing = false;
        }
        m_takesShortCuts = m_takesShortCuts && !strayed;
        m_idleSteps = std::max(0LL, m_idleSteps - idleStepsPerMove);
        if (m_takesShortCuts)
            m_plan.assign(1, shortCut(game, *m_loop));
        else if (!m_isChasing && (!m_place || m_idleSteps < idleStepsAllowed))
            plan(game);
        m_lastKey = takeStep(game);
        m_lastHead = game.headIndex();
        m_expectedHead = m_moves.next(m_lastHead, m_lastKey);
        m_expectedTick = game.tick() + 1;
        return m_lastKey;
    }

    long long stepsSearched() const { return m_steps; }

private:
    Budget stepsForOneSearch() const { return Budget(2'000 + 20LL * m_moves.cellCount()); }

    void plan(const Game& game) {
        if (!m_place)
            m_plan.clear();
        const long long stepsBefore = m_steps;
        m_isChasing =
            chase(game, m_wanders && m_chance.below(2) == 0 ? Walk::Style::Wandering : Walk::Style::Shortest);
        if (!m_isChasing)
            m_idleSteps += m_steps - stepsBefore + game.length();
        if (m_isChasing || m_place)
            return;
        if (game.tick() - m_hungrySince > game.length())
            m_isChasing = chase(game, Walk::Style::Wandering);
        if (!m_isChasing)
            playForTime(game);
    }

    bool seek(const Walk::Search& search, Budget& budget) {
        const bool isFound = m_walk.seek(search, m_chance, budget);
        m_steps += budget.used();
        return isFound;
    }

    /// Plans a way to the apple, if there is a safe way on from there.
    bool chase(const Game& game, Walk::Style style) {
        // The snake cannot grow on the way to the one apple.
        m_walk.reset(game, game.length());
        const int now = m_walk.time();
        Budget budget = stepsForOneSearch();
        const auto isApple = [&](int cell) { return cell == game.appleIndex(); };
        if (!seek({.isGoal = isApple, .style = style}, budget))
            return false;
        Path path = m_walk.movesSince(now);
        Game fed = game;
        for (const Heading heading : path)
            fed.play(letterOf(heading));

        if (fed.state() == GameState::Won) {
            m_place.reset();
        } else if (const std::optional<int> place = joinLoop(fed)) {
            const Path back = m_walk.movesSince(fed.length() - 1);
            path.insert(path.end(), back.begin(), back.end());
            m_place = place;
        } else {
            const bool routeStillHolds = m_place && fed.length() <= m_longest;
            const bool isStarving = !m_place && game.tick() - m_hungrySince > 2 * m_moves.cellCount();
            if (routeStillHolds || !(hasRoom(fed) || isStarving))
                return false;
            m_place.reset();
        }
        m_plan.assign(path.begin(), path.end());
        return true;
    }

    /// Leaves the way there in the walk. It allows for an apple on every cell of it.
    std::optional<int> joinLoop(const Game& game) {
        if (!m_loop || game.length() > m_longest)
            return std::nullopt;
        m_walk.reset(game, m_longest);
        Budget budget = stepsForOneSearch();
        int place = -1;
        const auto isOnLoop = [&](int cell) { return m_loop->firstPlaceOn(cell) >= 0; };
        const auto canJoin = [&] {
            place = m_loop->firstPlaceOn(m_walk.head());
            while (place >= 0 && !m_walk.canJoin(*m_loop, place, budget))
                place = m_loop->nextPlaceOnSameCell(place);
            return place >= 0;
        };
        if (!seek({.isGoal = isOnLoop, .accepts = canJoin}, budget))
            return std::nullopt;
        return place;
    }

    /// Whether the snake can go on until its tail has left every cell that it is on now.
    bool hasRoom(const Game& game) {
        if (!game.isPlaying())
            return game.state() == GameState::Won;
        m_walk.reset(game, game.length());
        Budget budget = stepsForOneSearch();
        return m_walk.survive(game.length() + 8, budget);
    }

    /// Plans one move that leaves room, or failing that one that does not crash.
    void playForTime(const Game& game) {
        const int first = m_chance.below(4);
        for (int turn = 0; turn < 4; ++turn) {
            Game next = game;
            next.play(letterOf(allHeadings[(first + turn) % 4]));
            if (next.hasCrashed())
                continue;
            m_plan.assign(1, next.heading());
            if (hasRoom(next))
                return;
        }
    }

    Heading takeStep(const Game& game) {
        if (!m_plan.empty()) {
            const Heading heading = m_plan.front();
            m_plan.pop_front();
            return heading;
        }
        if (!m_place)
            return game.heading();
        return m_loop->headingAt(std::exchange(*m_place, m_loop->after(*m_place)));
    }

    MoveTable m_moves;
    int m_longest;
    Walk m_walk;
    Chance m_chance;
    bool m_wanders;
    std::optional<Track> m_loop;
    std::deque<Heading> m_plan;
    /// Where on the loop the plan ends. While there is one, the snake cannot lose.
    std::optional<int> m_place;
    /// The plan leads to the apple.
    bool m_isChasing = false;
    bool m_takesShortCuts = false;
    /// The steps of all searches, and of those that failed and are not yet paid off.
    long long m_steps = 0;
    long long m_idleSteps = 0;
    int m_score = 0;
    int m_hungrySince = 0;
    int m_expectedHead;
    int m_expectedTick = 0;
    int m_lastHead = -1;
    Heading m_lastKey = Heading::Right;
};

Autopilot::Autopilot(const Level& level, const Diagnosis& diagnosis, int variation)
    : m_planner(std::make_unique<Planner>(level, diagnosis, variation)) {}
Autopilot::~Autopilot() = default;

Heading Autopilot::nextKey(const Game& game) {
    return m_planner->nextKey(game);
}

long long Autopilot::stepsSearched() const {
    return m_planner->stepsSearched();
}

std::optional<std::string> solve(const Level& level, const Diagnosis& diagnosis, int seed) {
    if (level.isPuzzle())
        return diagnosis.solution ? std::optional(diagnosis.solution->moves) : std::nullopt;
    const int cellCount = level.grid.cellCount();
    const int patience = 4 * cellCount;
    // Without a route, a tick may search the whole board.
    long long ticksLeft = 100'000'000 / cellCount;
    for (int variation = 0; variation < 40; ++variation) {
        Autopilot autopilot(level, diagnosis, variation);
        Game game(level, seed);
        std::string moves;
        int fedAt = 0;
        while (game.isPlaying() && game.score() < judgedGoal(level) &&
               (diagnosis.route || (game.tick() - fedAt < patience && --ticksLeft > 0))) {
            const int score = game.score();
            moves += letterOf(autopilot.nextKey(game));
            game.play(moves.back());
            if (game.score() > score)
                fedAt = game.tick();
        }
        if (game.state() == GameState::Won || game.score() >= judgedGoal(level))
            return moves;
    }
    return std::nullopt;
}

} // namespace garden
