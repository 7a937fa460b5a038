#pragma once

#include "core/game/game.h"

#include <string>

namespace garden {

/// One attempt that can be rewound. It keeps a seed and one letter a tick, and replays them.
class Timeline {
public:
    /// The level must not be broken.
    Timeline(const Level& level, int seed, std::vector<Cell> placedApples = {});

    const Game& game() const { return m_game; }
    int seed() const { return m_seed; }
    /// The latest tick that seek() can reach.
    int lastTick() const { return m_lastTick; }

    bool turn(Heading key);
    /// Plays on from here, which forgets any later ticks.
    void step();
    /// Waiting turns are dropped.
    void seek(int tick);
    /// Replays the same seed and moves on another level, up to the same tick or the game's end. The moves
    /// are kept, so taking the edit back brings the same game back.
    void changeLevel(const Level& level);

    /// The game as it was at an earlier tick.
    Game gameAt(int tick) const;

private:
    void replay(Game& game, int tick) const;

    std::shared_ptr<const Arena> m_arena;
    int m_seed;
    Game m_game;
    std::string m_moves;
    /// The turns in the game's queue, as letters.
    std::string m_waiting;
    /// Where the player stands. An edit can end the game sooner.
    int m_position = 0;
    int m_lastTick = 0;
};

} // namespace garden
