#include "core/game/duel.h"

#include <stdexcept>

namespace garden {
namespace {

PerPlayer<Snake> twoSnakesOf(const Level& level) {
    if (!level.isForTwo())
        throw std::invalid_argument("a level for one needs a Game");
    return {{Snake(level, Player::First), Snake(level, Player::Second)}};
}

std::optional<Player> playerWithMore(int first, int second) {
    if (first == second)
        return std::nullopt;
    return first > second ? Player::First : Player::Second;
}

} // namespace

Duel::Duel(std::shared_ptr<const Arena> arena, int seed)
    : m_lawn(std::move(arena), seed), m_snakes(twoSnakesOf(level())) {}

// Each stage is done for both snakes before the next begins, so their order cannot matter.
void Duel::step() {
    if (!m_isPlaying)
        return;
    ++m_tick;
    PerPlayer<int> targets;
    for (const Player player : bothPlayers)
        targets[player] = m_snakes[player].aim(m_lawn.moves());

    for (const Player player : bothPlayers) {
        if (const std::optional<CrashCause> cause = crashOf(player, targets)) {
            m_snakes[player].crash(*cause);
            m_isPlaying = false;
        }
    }
    if (!m_isPlaying)
        return;

    bool isAppleEaten = false;
    for (const Player player : bothPlayers)
        isAppleEaten |= m_lawn.move(player, m_snakes[player], targets[player]);
    if (isAppleEaten)
        m_isPlaying = m_lawn.replaceApple(topScore());
}

void Duel::play(char firstMove, char secondMove) {
    for (const Player player : bothPlayers) {
        if (const std::optional<Heading> key =
                headingFromLetter(player == Player::First ? firstMove : secondMove))
            turn(player, *key);
    }
    step();
}

std::optional<CrashCause> Duel::crashOf(Player player, const PerPlayer<int>& targets) const {
    const Snake& own = snake(player);
    const Snake& other = snake(otherThan(player));
    const int target = targets[player];
    const int othersAim = targets[other.player()];
    if (target < 0)
        return crashCauseOf(target);
    if (target == othersAim || (target == other.headIndex() && othersAim == own.headIndex()))
        return CrashCause::HeadOn;
    if (m_lawn.isInTheWay(player, own, target, target))
        return CrashCause::Self;
    if (m_lawn.isInTheWay(other.player(), other, othersAim, target))
        return CrashCause::Other;
    return std::nullopt;
}

int Duel::crashCount() const {
    return static_cast<int>(
        std::ranges::count_if(snakes(), [](const Snake& one) { return one.crashCause().has_value(); }));
}

std::optional<Player> Duel::leader() const {
    return playerWithMore(snake(Player::First).score(), snake(Player::Second).score());
}

std::optional<Player> Duel::winner() const {
    const Snake& first = snake(Player::First);
    const Snake& second = snake(Player::Second);
    if (m_isPlaying)
        return std::nullopt;
    if (crashCount() == 0)
        return leader();
    if (crashCount() == 1)
        return first.crashCause() ? Player::Second : Player::First;
    if (level().rules.bothCrash == BothCrash::LongerWins)
        return playerWithMore(first.length(), second.length());
    return std::nullopt;
}

} // namespace garden
