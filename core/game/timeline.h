#pragma once

#include "core/game/round.h"

#include <string>

namespace garden {

/// One attempt that can be rewound. It keeps a seed, and a letter a tick for each player, and replays them.
class Timeline {
public:
    /// The level must not be broken.
    Timeline(const Level& level, int seed, std::vector<Cell> placedApples = {});

    const Round& round() const { return m_round; }
    int seed() const { return m_seed; }
    /// The latest tick that seek() can reach.
    int lastTick() const { return m_lastTick; }

    bool turn(Heading key, Player player = Player::First);
    void dropTurns(Player player);
    /// Plays on from here, which forgets any later ticks.
    void step();
    /// Waiting turns are dropped.
    void seek(int tick);
    /// Replays the same seed and moves on another level, up to the same tick or the game's end. The moves
    /// are kept, so taking the edit back brings the same game back.
    void changeLevel(const Level& level);

    /// The round as it was at an earlier tick.
    Round roundAt(int tick) const;

private:
    /// For a round that has just been replayed.
    void queueAgain();
    void replay(Round& round, int tick) const;

    std::shared_ptr<const Arena> m_arena;
    int m_seed;
    Round m_round;
    /// Equally long, also on a level for one, since an edit can bring in a second snake.
    PerPlayer<std::string> m_moves;
    /// The turns in each snake's queue, as letters.
    PerPlayer<std::string> m_waiting;
    /// Where the player stands. An edit can end the game sooner.
    int m_position = 0;
    int m_lastTick = 0;
};

} // namespace garden
