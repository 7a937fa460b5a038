#include "core/doctor/balance.h"

#include "core/doctor/blocks.h"
#include "core/doctor/difficulty.h"
#include "core/doctor/rival.h"
#include "core/edit/starts.h"

namespace garden {
namespace {

/// Two gentle players, who need a moment to react at the start and now and then miss a key.
class Sparring {
public:
    Sparring(const Level& level, Budget& budget)
        : m_arena(std::make_shared<const Arena>(level)), m_grid(m_arena->level.grid), m_budget(budget),
          m_distances(m_grid.cellCount()),
          m_blindTicks(level.rules.waitForKey ? 0 : beginnersReactionMs / level.rules.gapMs),
          // By their places and not their numbers, so that swapping the starts swaps every round.
          m_chances{
              {Chance(m_grid.indexOf(level.start.head)), Chance(m_grid.indexOf(level.secondStart->head))}} {}

    /// 1 if the first snake wins, 0 if the second does, and a half for a draw.
    double playRound() {
        Game game(m_arena, 1 + m_seeds.below(limits::seed.highest));
        const int patience = 4 * (m_grid.width() + m_grid.height());
        // Neither an apple out of reach nor a longer round tells more about the starts.
        for (int fedAt = 0;
             game.isPlaying() && game.tick() - fedAt < patience && game.applesEaten() < endlessGoal;) {
            const int before = game.applesEaten();
            playTick(game);
            if (game.applesEaten() > before)
                fedAt = game.tick();
        }
        m_budget.spend(m_grid.cellCount() + 20 * game.tick());
        const std::optional<Player> winner = game.isPlaying() ? game.leader() : game.winner();
        return winner ? static_cast<double>(winner == Player::First) : 0.5;
    }

private:
    void playTick(Game& game) {
        const Distances& toApple = distancesTo(game.appleIndex());
        for (const Player player : bothPlayers) {
            Chance& chance = m_chances[player];
            if (game.tick() >= m_blindTicks && chance.below(50) > 0)
                game.turn(gentleKey(game, player, toApple, chance), player);
        }
        game.step();
    }

    const Distances& distancesTo(int apple) {
        // A map for every cell of the largest board would take 95 MB.
        constexpr int mostKept = 512;
        if (m_distances[apple].empty()) {
            if (++m_mapCount % mostKept == 0)
                m_distances.assign(m_distances.size(), {});
            m_distances[apple] = distancesFrom(m_arena->moves, apple);
            m_budget.spend(m_grid.cellCount());
        }
        return m_distances[apple];
    }

    std::shared_ptr<const Arena> m_arena;
    const Grid& m_grid;
    Budget& m_budget;
    std::vector<Distances> m_distances;
    int m_mapCount = 0;
    int m_blindTicks;
    PerPlayer<Chance> m_chances;
    Chance m_seeds{UINT32_MAX};
};

} // namespace

double estimateFirstWins(const Level& level, int rounds, Budget& budget) {
    Sparring sparring(level, budget);
    double wins = sparring.playRound();
    int played = 1;
    for (; played < rounds && !budget.isSpent(); ++played)
        wins += sparring.playRound();
    return wins / played;
}

Balance weighStarts(const Level& level, const Cancelled& cancelled) {
    if (const std::optional<Mirror> flip = provingFlip(level))
        return {.proof = flip};
    // Enough for a standard error of about two points.
    constexpr int rounds = 600;
    Budget budget(100'000'000, cancelled);
    return {.firstWins = estimateFirstWins(level, rounds, budget)};
}

} // namespace garden
