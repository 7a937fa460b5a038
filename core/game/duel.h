#pragma once

#include "core/game/lawn.h"

namespace garden {

/// One round of a level for two, with no clock. Both snakes move in the same tick, so neither is ever first:
/// swap the starts and the keys, and the same round is played with the winner swapped.
///
///     Duel duel(level, seed);
///     duel.turn(Player::Second, Heading::Up);
///     duel.step();
///
/// It is a value, as Game is.
class Duel {
public:
    /// `seed` must be within limits::seed. Throws std::invalid_argument for a level for one.
    Duel(std::shared_ptr<const Arena> arena, int seed);
    Duel(const Level& level, int seed) : Duel(std::make_shared<const Arena>(level), seed) {}

    /// Presses one of a player's keys. Returns whether the turn was queued.
    bool turn(Player player, Heading key) { return m_snakes[player].turn(key, m_tick); }
    /// One tick. Does nothing once the round is over.
    void step();
    /// One tick after a letter for each player, as Game::play() takes them.
    void play(char firstMove, char secondMove);
    /// For looking ahead where the seed must not matter.
    void hideApple() { m_lawn.hideApple(); }

    const Lawn& lawn() const { return m_lawn; }
    const Level& level() const { return m_lawn.level(); }
    const Snake& snake(Player player) const { return m_snakes[player]; }
    std::span<const Snake> snakes() const { return m_snakes.values; }
    /// None after a win on apples.
    std::optional<Cell> apple() const { return m_lawn.apple(); }
    int tick() const { return m_tick; }
    int gapMs() const { return level().rules.gapMsAt(topScore()); }

    bool isPlaying() const { return m_isPlaying; }
    /// How many snakes crashed in the last tick.
    int crashCount() const;
    /// None for a draw, and until the round is over.
    std::optional<Player> winner() const;
    /// Who has the higher score.
    std::optional<Player> leader() const;

private:
    int topScore() const { return std::max(snake(Player::First).score(), snake(Player::Second).score()); }
    std::optional<CrashCause> crashOf(Player player, const PerPlayer<int>& targets) const;

    Lawn m_lawn;
    PerPlayer<Snake> m_snakes;
    int m_tick = 0;
    bool m_isPlaying = true;
};

} // namespace garden
