#include "core/doctor/rival.h"

namespace garden {
namespace {

/// What a move risks in this tick, whichever way the other snake goes.
enum class Risk { None, HeadOn, Crash };

Risk riskOf(const Game& game, Player player, int target) {
    const Snake& other = game.snake(otherThan(player));
    if (target < 0 || target == other.headIndex() || game.isInTheWay(player, target, target))
        return Risk::Crash;
    Risk risk = Risk::None;
    for (const Heading heading : waysOnFrom(other.heading())) {
        const int othersAim = game.moves().next(other.headIndex(), heading);
        if (game.isInTheWay(other.player(), othersAim, target))
            return Risk::Crash;
        if (othersAim == target)
            risk = Risk::HeadOn;
    }
    return risk;
}

class SharpPlayer {
public:
    SharpPlayer(const Game& game, Player player, Chance& chance)
        : m_game(game), m_own(game.snake(player)), m_other(game.snake(otherThan(player))),
          m_freeAt(game.level().grid.cellCount()), m_isBold(chance.below(3) == 0) {
        for (const Snake& snake : game.snakes()) {
            for (int segment = 0; segment < snake.length(); ++segment)
                m_freeAt[snake.segmentIndex(segment)] = snake.length() - segment;
        }
        m_othersArrivals = arrivalsFrom(m_other.headIndex(), 0);
        if (chance.below(6) == 0)
            m_whim = chance.pick(waysOnFrom(m_own.heading()));
    }

    Heading key() const {
        return std::ranges::max(waysOnFrom(m_own.heading()), {},
                                [this](Heading heading) { return meritOf(heading); });
    }

private:
    /// More than any way is long.
    static constexpr int never = 10'000;

    /// The first tick at which a head can be on each cell, if bodies only move off theirs.
    std::vector<int> arrivalsFrom(int first, int tick) const {
        std::vector<int> arrivals(m_freeAt.size(), never);
        arrivals[first] = tick;
        const MoveTable& moves = m_game.moves();
        std::vector<int> queue(m_freeAt.size(), first);
        for (int done = 0, queued = 1; done < queued; ++done) {
            const int cell = queue[done];
            const int then = arrivals[cell] + 1;
            for (const Heading heading : allHeadings) {
                const int next = moves.next(cell, heading);
                if (next >= 0 && arrivals[next] == never && m_freeAt[next] <= then) {
                    arrivals[next] = then;
                    queue[queued++] = next;
                }
            }
        }
        return arrivals;
    }

    /// What matters most comes first.
    std::array<int, 7> meritOf(Heading heading) const {
        // The other may dawdle, so a race is worth running from a little behind.
        constexpr int worthCatchingUp = 3;
        const Grid& grid = m_game.level().grid;
        const int target = m_game.moves().next(m_own.headIndex(), heading);
        const Risk risk = riskOf(m_game, m_own.player(), target);
        if (risk == Risk::Crash)
            return {};
        const std::vector<int> arrivals = arrivalsFrom(target, 1);
        int room = 0;
        int ownGround = 0;
        int waysToGrass = 0;
        for (int cell = 0; cell < grid.cellCount(); ++cell) {
            room += arrivals[cell] != never ? 1 : 0;
            ownGround += arrivals[cell] < m_othersArrivals[cell] ? 1 : 0;
            waysToGrass += grid.at(cell) == Tile::Grass ? arrivals[cell] : 0;
        }
        const int enough = m_own.length() + 2;
        const bool winsHeadOn =
            m_game.level().rules.bothCrash == BothCrash::LongerWins && m_own.length() > m_other.length();
        const int toApple = arrivals[m_game.appleIndex()];
        const int lead = m_othersArrivals[m_game.appleIndex()] - toApple;
        return {std::min(room, enough),
                risk == Risk::None || winsHeadOn ? 1 : 0,
                std::min(ownGround, m_isBold ? 3 : enough),
                lead > 0 ? 1 : 0,
                heading == m_whim && lead <= 0 ? 1 : 0,
                lead >= -worthCatchingUp ? never - toApple : 0,
                -waysToGrass};
    }

    const Game& m_game;
    const Snake& m_own;
    const Snake& m_other;
    /// For each cell, the ticks until no body is on it.
    std::vector<int> m_freeAt;
    std::vector<int> m_othersArrivals;
    // Without these, two sharp players could circle an apple for ever.
    /// In this move it risks being hemmed in.
    bool m_isBold;
    /// It goes this way if that is safe and it is not winning the race.
    std::optional<Heading> m_whim;
};

} // namespace

Heading gentleKey(const Game& game, Player player, const Distances& toApple, Chance& chance) {
    const Snake& snake = game.snake(player);
    const bool dawdles = chance.below(3) == 0;
    const bool minds = chance.below(8) > 0;
    std::array<Heading, 3> choices = waysOnFrom(snake.heading());
    if (chance.below(2) == 0)
        std::swap(choices[1], choices[2]);
    const auto cost = [&](Heading heading) {
        const int target = game.moves().next(snake.headIndex(), heading);
        const Risk risk = riskOf(game, player, target);
        const bool isIdle = risk == Risk::Crash || (dawdles && heading == snake.heading());
        return std::tuple(risk == Risk::Crash, risk == Risk::HeadOn && minds,
                          isIdle ? 0 : toApple[target] + 1);
    };
    const std::array costs{cost(choices[0]), cost(choices[1]), cost(choices[2])};
    return choices[std::ranges::min_element(costs) - costs.begin()];
}

Heading rivalsKey(const Game& game, Player player, Skill skill, int seed) {
    // By its place and not its number, so that swapping the players swaps the play.
    const int cellCount = game.level().grid.cellCount();
    Chance chance((static_cast<std::uint64_t>(seed) * 1'000'003 + game.tick()) * cellCount +
                  game.snake(player).headIndex());
    if (skill == Skill::Sharp)
        return SharpPlayer(game, player, chance).key();
    return gentleKey(game, player, distancesFrom(game.moves(), game.appleIndex()), chance);
}

} // namespace garden
