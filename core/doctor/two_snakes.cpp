#include "core/doctor/two_snakes.h"

#include "core/doctor/blocks.h"
#include "core/doctor/difficulty.h"
#include "core/doctor/rival.h"
#include "core/edit/starts.h"
#include "core/game/start_finder.h"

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

Verdict worseOf(Verdict first, Verdict second) {
    if (first == Verdict::Unfair || second == Verdict::Unfair)
        return Verdict::Unfair;
    return first == second ? first : Verdict::Unknown;
}

/// What both snakes find stands once, for neither in particular.
std::vector<Finding> joinFindings(const PerPlayer<Diagnosis>& alone) {
    std::vector<Finding> findings;
    for (const Player player : bothPlayers) {
        for (Finding finding : alone[player].findings) {
            const bool isShared = std::ranges::count(alone[otherThan(player)].findings, finding) > 0;
            if (finding.code == Finding::Code::SuddenStart || (isShared && player == Player::Second))
                continue;
            if (!isShared)
                finding.player = player;
            findings.push_back(std::move(finding));
        }
    }
    return findings;
}

std::optional<Finding> suddenStartOf(const Level& level) {
    const bool first = startsSuddenly(level, Player::First);
    const bool second = startsSuddenly(level, Player::Second);
    if (first && second)
        return Finding{Finding::Code::SuddenStart, startCells(level)};
    if (!first && !second)
        return std::nullopt;
    const Player player = first ? Player::First : Player::Second;
    return Finding{.code = Finding::Code::SuddenStart,
                   .cells = startCells(level.grid, level.startOf(player)),
                   .player = player};
}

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

Diagnosis joinDiagnoses(const Level& level, const PerPlayer<Diagnosis>& alone, const Balance& balance) {
    const Diagnosis& first = alone[Player::First];
    const Diagnosis& second = alone[Player::Second];
    Diagnosis joined = second.applesPerLife < first.applesPerLife ? second : first;
    joined.verdict = worseOf(first.verdict, second.verdict);
    joined.route = joined.verdict == Verdict::Fair ? first.route : std::nullopt;
    joined.secondRoute = joined.verdict == Verdict::Fair ? second.route : std::nullopt;
    joined.balance = balance;

    joined.findings = joinFindings(alone);
    if (std::optional<Finding> sudden = suddenStartOf(level))
        joined.findings.push_back(std::move(*sudden));
    if (balance.isLopsided()) {
        joined.findings.push_back(
            {.code = Finding::Code::UnevenStarts,
             .cells = startCells(level),
             .player = balance.firstWins > 0.5 ? Player::First : Player::Second,
             .percent = std::max(balance.firstPercent(), 100 - balance.firstPercent())});
    }
    std::ranges::stable_sort(joined.findings, {}, &Finding::code);
    return joined;
}

} // namespace garden
