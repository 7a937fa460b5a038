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
        Duel duel(m_arena, 1 + m_seeds.below(limits::seed.highest));
        const int patience = 4 * (m_grid.width() + m_grid.height());
        const auto scoreOf = [&](Player player) { return duel.snake(player).score(); };
        const auto eaten = [&] { return scoreOf(Player::First) + scoreOf(Player::Second); };
        // Neither an apple out of reach nor a longer round tells more about the starts.
        for (int fedAt = 0; duel.isPlaying() && duel.tick() - fedAt < patience && eaten() < endlessGoal;) {
            const int before = eaten();
            playTick(duel);
            if (eaten() > before)
                fedAt = duel.tick();
        }
        m_budget.spend(m_grid.cellCount() + 20 * duel.tick());
        const std::optional<Player> winner = duel.isPlaying() ? duel.leader() : duel.winner();
        return winner ? static_cast<double>(winner == Player::First) : 0.5;
    }

private:
    void playTick(Duel& duel) {
        const std::vector<std::uint16_t>& toApple = distancesTo(duel.lawn().appleIndex());
        for (const Player player : bothPlayers) {
            Chance& chance = m_chances[player];
            if (duel.tick() >= m_blindTicks && chance.below(50) > 0)
                duel.turn(player, gentleKey(duel, player, toApple, chance));
        }
        duel.step();
    }

    const std::vector<std::uint16_t>& distancesTo(int apple) {
        // A map for every cell of the largest board would take 95 MB.
        constexpr int mostKept = 512;
        if (m_distances[apple].empty()) {
            if (++m_mapCount % mostKept == 0)
                m_distances.assign(m_distances.size(), {});
            m_distances[apple] = distancesFrom(m_arena->moves, m_grid.cellCount(), apple, UINT16_MAX);
            m_budget.spend(m_grid.cellCount());
        }
        return m_distances[apple];
    }

    std::shared_ptr<const Arena> m_arena;
    const Grid& m_grid;
    Budget& m_budget;
    std::vector<std::vector<std::uint16_t>> m_distances;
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
