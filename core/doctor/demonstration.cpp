#include "core/doctor/demonstration.h"

#include "core/doctor/blocks.h"
#include "core/doctor/walk.h"

namespace garden {
namespace {

/// Plans in three acts: the apples that must come first, the way to the trap, and the snake's struggle.
class Director {
public:
    Director(const Level& level, const Finding& trap, Budget& budget)
        : m_level(level), m_grid(level.grid), m_trap(trap), m_budget(budget),
          m_moves(m_grid, level.rules.edges), m_walk(m_moves), m_canLandFirst(level),
          m_isInTrap(m_grid.cellCount()) {
        for (const Cell cell : trap.cells)
            m_isInTrap[m_grid.indexOf(cell)] = true;
        m_bait = m_grid.indexOf(chooseBait());
    }

    std::optional<Demonstration> direct() {
        const int applesBefore = countApplesBefore();
        for (int attempt = 0; attempt < attempts && !m_budget.isSpent(); ++attempt) {
            m_apples.clear();
            const std::optional<std::string> opening = applesBefore == 0 ? "" : feed(applesBefore, attempt);
            if (!opening)
                continue;
            m_apples.push_back(m_grid.cellAt(m_bait));
            if (const Game game = gameAfter(*opening); isAsPlanned(game, *opening))
                return playOut(game, *opening);
        }
        return std::nullopt;
    }

private:
    static constexpr int attempts = 400;

    bool isGrass(int cell) const { return m_grid.at(cell) == Tile::Grass; }

    /// The tip of a dead end, or the far end of a pocket.
    Cell chooseBait() const {
        const std::vector<Cell>& cells = m_trap.cells;
        if (m_trap.code == Finding::Code::TooTight) {
            const Distances distances = distancesFrom(m_moves, m_grid.indexOf(m_level.start.head));
            return std::ranges::max(cells, {}, [&](Cell cell) { return distances[m_grid.indexOf(cell)]; });
        }
        return cells.front();
    }

    int countApplesBefore() const {
        if (m_trap.code != Finding::Code::TooTight)
            return m_canLandFirst(m_grid.cellAt(m_bait)) ? 0 : 1;
        // With the bait eaten, the snake must be longer than the pocket and its entrance.
        const BlockTree tree = findBlocks(m_moves, m_grid.indexOf(m_level.start.head));
        const Block& smallest = *std::ranges::find_if(
            tree.blocks, [&](const Block& block) { return std::ranges::count(block.cells, m_bait) > 0; });
        const int pocket = smallest.behindEnd - smallest.behindBegin;
        return std::clamp(pocket + 1 - m_level.start.length, 0, judgedGoal(m_level) - 2);
    }

    /// A search crosses no cell twice, so it cannot turn round and come back. A stroll beforehand can.
    void stroll() {
        for (int leg = m_chance.below(4); leg > 0; --leg) {
            const int odds = 1 + m_chance.below(64);
            const auto isWanted = [&](int cell) { return cell != m_bait && m_chance.below(odds) == 0; };
            const auto mayCross = [&](int cell) { return cell != m_bait; };
            m_walk.seek({.isGoal = isWanted, .mayCross = mayCross}, m_chance, m_budget);
        }
    }

    bool seekBait(Walk::Style style) {
        return m_walk.seek({.isGoal = [&](int cell) { return cell == m_bait; }, .style = style}, m_chance,
                           m_budget);
    }

    /// Places this many apples, and returns the moves that eat them. Later attempts are less direct.
    std::optional<std::string> feed(int apples, int attempt) {
        const int startTime = m_level.start.length - 1;
        m_walk.reset(m_level, m_level.start.length);
        if (attempt > 0)
            stroll();
        if (m_trap.code != Finding::Code::TooTight) {
            const auto mayLand = [&](int cell) {
                return isGrass(cell) && m_canLandFirst(m_grid.cellAt(cell)) &&
                       !m_walk.hasVisitedSince(cell, 0);
            };
            if (!m_walk.seek({.isGoal = mayLand}, m_chance, m_budget))
                return std::nullopt;
            m_apples.push_back(m_grid.cellAt(m_walk.head()));
            return lettersOf(m_walk.movesSince(startTime));
        }
        // The apples go along the beginning of a way to the bait, made long enough for them.
        const int firstStep = m_walk.time() + 1;
        m_walk.lengthenSpan(apples);
        if (!seekBait(attempt % 2 == 0 ? Walk::Style::Shortest : Walk::Style::Wandering))
            return std::nullopt;
        const bool mayEatInTrap = attempt >= attempts / 4;
        m_walk.addSwerves(firstStep - 1, apples, [&](int cell) { return !m_isInTrap[cell]; });
        if (mayEatInTrap)
            m_walk.addSwerves(firstStep - 1, apples, [](int /*cell*/) { return true; });
        m_budget.spend(m_grid.cellCount() / 8 + 4 * apples);
        for (int time = firstStep; time < m_walk.time() && (mayEatInTrap || !m_isInTrap[m_walk.cellAt(time)]);
             ++time) {
            if (isGrass(m_walk.cellAt(time)))
                m_apples.push_back(m_grid.cellAt(m_walk.cellAt(time)));
            if (std::ssize(m_apples) == apples) {
                m_walk.rewindTo(time);
                return lettersOf(m_walk.movesSince(startTime));
            }
        }
        return std::nullopt;
    }

    /// An apple that would land under the snake lands at random instead, and spoils the plan.
    bool isAsPlanned(const Game& game, const std::string& opening) const {
        Game replay = gameAfter({});
        for (const char move : opening) {
            if (replay.score() >= std::ssize(m_apples) || replay.apple() != m_apples[replay.score()])
                return false;
            replay.play(move);
        }
        return game.isPlaying() && game.score() + 1 == std::ssize(m_apples) && game.appleIndex() == m_bait;
    }

    Game gameAfter(const std::string& moves) const {
        Game game(std::make_shared<const Arena>(m_level, m_apples), 1);
        for (const char move : moves)
            game.play(move);
        return game;
    }

    std::string wayToBait(const Game& game) {
        for (int attempt = 0; attempt < attempts && m_trap.code != Finding::Code::Unreachable; ++attempt) {
            m_walk.reset(game, game.length());
            if (attempt > 0)
                stroll();
            if (seekBait(Walk::Style::Shortest))
                return lettersOf(m_walk.movesSince(game.length() - 1));
        }
        return {};
    }

    Demonstration playOut(const Game& baited, const std::string& opening) {
        std::string moves = wayToBait(baited);
        const Finding::Code trap = moves.empty() ? Finding::Code::Unreachable : m_trap.code;
        if (!moves.empty())
            placeAppleOutOfReach(gameAfter(opening + moves));
        moves += struggle(gameAfter(opening + moves));
        return {trap, {m_apples, opening}, moves};
    }

    /// One more apple inside the trap might be the last that the snake needs.
    void placeAppleOutOfReach(const Game& game) {
        std::vector<bool> isInReach(m_grid.cellCount());
        floodFrom(m_moves, game.headIndex(), [&](int cell) {
            const bool isNew = !isInReach[cell] && !game.isCoveredBy(Player::First, cell);
            isInReach[cell] = isInReach[cell] || isNew;
            return isNew;
        });
        std::vector<Cell> cells = m_grid.cellsOf(Tile::Grass);
        std::erase_if(cells,
                      [&](Cell cell) { return game.isCoveredBy(Player::First, m_grid.indexOf(cell)); });
        const auto remoteness = [&](Cell cell) {
            const int index = m_grid.indexOf(cell);
            return std::pair(!isInReach[index] && !m_isInTrap[index], stepsToBait(index));
        };
        if (!cells.empty())
            m_apples.push_back(*std::ranges::max_element(cells, {}, remoteness));
    }

    int stepsToBait(int cell) const { return stepsBetween(m_grid.cellAt(cell), m_grid.cellAt(m_bait)); }

    /// How many moves the snake can still make after this one, up to a little more than its length.
    int roomAfter(Game game, Heading heading) {
        game.play(letterOf(heading));
        if (!game.isPlaying())
            return -1;
        int possible = 0;
        int tooMany = (m_budget.isSpent() ? 0 : game.length()) + 9;
        for (int moves = tooMany - 1; moves > possible; moves = (possible + tooMany) / 2) {
            m_walk.reset(game, game.length());
            Budget budget(4'000 + 4LL * moves);
            (m_walk.survive(moves, budget) ? possible : tooMany) = moves;
            m_budget.spend(budget.used() + game.length());
        }
        return possible;
    }

    /// Stays alive as long as it can, and as near to the bait as it can.
    std::string struggle(Game game) {
        constexpr int movesAtTheWall = 16;
        const std::vector<int> reachable = findBlocks(m_moves, game.headIndex()).cells;
        const int nearest = std::ranges::min(reachable, {}, [&](int cell) { return stepsToBait(cell); });
        const Distances distances = distancesFrom(m_moves, nearest);
        const int patience =
            game.appleIndex() == m_bait ? distances[game.headIndex()] + movesAtTheWall : m_grid.cellCount();
        std::string moves;
        while (game.isPlaying() && std::ssize(moves) < patience) {
            const auto merit = [&](Heading heading) {
                const int room = roomAfter(game, heading);
                return std::pair(room, room < 0 ? 0 : -distances[m_moves.next(game.headIndex(), heading)]);
            };
            moves += letterOf(std::ranges::max(waysOnFrom(game.heading()), {}, merit));
            game.play(moves.back());
        }
        return moves;
    }

    const Level& m_level;
    const Grid& m_grid;
    const Finding& m_trap;
    Budget& m_budget;
    MoveTable m_moves;
    Walk m_walk;
    Chance m_chance{1};
    FirstAppleTest m_canLandFirst;
    std::vector<bool> m_isInTrap;
    /// The cell of the fatal apple.
    int m_bait = 0;
    std::vector<Cell> m_apples;
};

} // namespace

std::optional<Demonstration> demonstrate(const Level& level, const std::vector<Finding>& traps) {
    Budget budget(4'000'000);
    for (const Finding& trap : traps) {
        if (!trap.isTrap() || budget.isSpent())
            continue;
        budget.spend(8 * level.grid.cellCount());
        const Player player = trap.player.value_or(Player::First);
        if (std::optional<Demonstration> demonstration =
                Director(aloneIn(level, player), trap, budget).direct()) {
            demonstration->player = player;
            return demonstration;
        }
    }
    return std::nullopt;
}

} // namespace garden
