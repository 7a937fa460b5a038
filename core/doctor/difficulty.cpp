#include "core/doctor/difficulty.h"

#include "core/doctor/blocks.h"
#include "core/doctor/budget.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace garden {
namespace {

constexpr int simulatedGames = 1000;
constexpr double keyNoiseMs = 60;
constexpr int keyOdds = 10'000;
constexpr int wrongKeyOdds = keyOdds / 100;
/// A longer game tells no more about a beginner.
constexpr int mostSimulatedApples = 30;
/// Each apple cell needs a map of distances, so a large board uses a sample.
constexpr int mostAppleCells = 256;
/// The fewest apples a life for difficulty 1, 2, 3 and 4.
constexpr std::array ratingSteps{24.0, 12.0, 6.0, 3.0};

/// Heads straight for the apple, dodges only what is one cell away, notices each new apple late, and
/// presses keys early, late or wrong. It keeps its own light copy of the rules, for speed.
class Beginner {
public:
    Beginner(const Level& level, const MoveTable& moves, std::vector<int>& crashes)
        : m_level(level), m_moves(moves), m_crashes(crashes), m_enteredAt(level.grid.cellCount(), 0),
          m_distances(level.grid.cellCount()), m_goal(std::min(judgedGoal(level), mostSimulatedApples)) {
        for (const Cell cell : level.grid.cellsOf(Tile::Grass))
            m_appleCells.push_back(level.grid.indexOf(cell));
        while (m_appleCells.size() > mostAppleCells) {
            m_appleCells[m_chance.below(static_cast<int>(m_appleCells.size()))] = m_appleCells.back();
            m_appleCells.pop_back();
        }
        for (int score = 0; score < m_goal; ++score) {
            const int gap = level.rules.gapMsAt(score);
            // A key is aimed at the middle of its gap.
            const double slip = std::erfc(gap / 2.0 / keyNoiseMs / std::numbers::sqrt2) / 2;
            const Pace hurried{beginnersReactionMs / gap, static_cast<int>(std::lround(slip * keyOdds))};
            // With no clock, nobody is early or late.
            m_paces.push_back(level.turning() == Turning::OnlyWhenSteered ? Pace() : hurried);
        }
    }

    void play(Budget& budget) {
        const Start& start = m_level.start;
        m_time += start.length + mostSimulatedApples;
        for (int behind = start.length - 1; behind >= 0; --behind)
            enter(m_level.grid.indexOf(moved(start.head, start.heading, -behind)));
        m_heading = start.heading;
        m_length = start.length;
        const int startTime = m_time;
        for (int score = 0; score < m_goal; ++score) {
            const int apple = landApple(score);
            if (apple < 0)
                break;
            if (!fetch(apple, m_paces[score], score == 0)) {
                ++m_livesLost;
                break;
            }
            ++m_length;
            ++m_applesEaten;
        }
        budget.spend(4 * (m_time - startTime));
    }

    double applesPerLife() const { return static_cast<double>(m_applesEaten) / std::max(1, m_livesLost); }

private:
    struct Pace {
        /// Ticks that pass before the player reacts.
        int blindTicks;
        /// The odds that a key comes a tick early, and equally a tick late.
        int slipOdds;
    };

    void enter(int cell) {
        m_head = cell;
        m_enteredAt[cell] = ++m_time;
    }

    bool isSafe(int cell) const { return cell >= 0 && m_time + 1 - m_enteredAt[cell] >= m_length; }

    /// Negative when the grass seems full, which wins.
    int landApple(int score) {
        const FirstApple& first = m_level.rules.firstApple;
        if (score == 0 && first.isFixed())
            return m_level.grid.indexOf(first.cell);
        for (int roll = 0; roll < 100; ++roll) {
            const int cell = m_chance.pick(m_appleCells);
            if (m_time - m_enteredAt[cell] >= m_length)
                return cell;
        }
        return -1;
    }

    Heading bestHeading(const Distances& distances) const {
        // The cost's last two bits hold the turn, so that going straight on wins a tie.
        const auto costOf = [&](int turn) {
            const int cell = m_moves.next(m_head, turnedBy(turn));
            return (isSafe(cell) ? distances[cell] : noWay) * 4 + turn;
        };
        return turnedBy(std::min({costOf(0), costOf(1), costOf(3)}) % 4);
    }

    Heading turnedBy(int quarters) const {
        return static_cast<Heading>((static_cast<int>(m_heading) + quarters) & 3);
    }

    bool fetch(int apple, const Pace& pace, bool isFirst) {
        Distances& distances = m_distances[apple];
        if (distances.empty())
            distances = distancesFrom(m_moves, apple);
        if (distances[m_head] == noWay)
            return false;
        const int patience = 100 + 4 * (distances[m_head] + m_length);
        // The cell before the head, if the last move was straight on.
        int cameFrom = -1;
        for (int tick = 0; tick < patience; ++tick) {
            const bool isBlind =
                tick < pace.blindTicks && (isFirst || isSafe(m_moves.next(m_head, m_heading)));
            Heading key = isBlind ? m_heading : bestHeading(distances);
            if (key != m_heading) {
                const int luck = m_chance.below(keyOdds);
                if (luck < pace.slipOdds) {
                    key = m_heading;
                } else if (luck < 2 * pace.slipOdds && cameFrom >= 0) {
                    m_enteredAt[m_head] = 0;
                    m_head = cameFrom;
                    --m_time;
                } else if (luck >= keyOdds - wrongKeyOdds) {
                    key = opposite(key);
                }
            }
            const int target = m_moves.next(m_head, key);
            if (!isSafe(target)) {
                ++m_crashes[m_head];
                return false;
            }
            cameFrom = key == m_heading ? m_head : -1;
            m_heading = key;
            enter(target);
            if (target == apple)
                return true;
        }
        return false;
    }

    const Level& m_level;
    const MoveTable& m_moves;
    std::vector<int>& m_crashes;
    /// Time runs on from game to game, so that nothing needs clearing.
    std::vector<int> m_enteredAt;
    std::vector<Distances> m_distances;
    int m_goal;
    std::vector<int> m_appleCells;
    std::vector<Pace> m_paces;
    Chance m_chance{1};
    int m_time = 0;
    int m_head = 0;
    int m_length = 0;
    Heading m_heading = Heading::Right;
    int m_applesEaten = 0;
    int m_livesLost = 0;
};

} // namespace

void rateDifficulty(const Level& level, const MoveTable& moves, const Cancelled& cancelled,
                    Diagnosis& diagnosis) {
    diagnosis.crashes.assign(level.grid.cellCount(), 0);
    Beginner beginner(level, moves, diagnosis.crashes);
    Budget budget(60'000'000, cancelled);
    for (int game = 0; game < simulatedGames && !budget.isSpent(); ++game)
        beginner.play(budget);
    diagnosis.applesPerLife = beginner.applesPerLife();
    diagnosis.difficulty = 1;
    for (const double step : ratingSteps)
        diagnosis.difficulty += diagnosis.applesPerLife < step;
}

} // namespace garden
