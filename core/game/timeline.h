#pragma once

#include "core/game/game.h"
#include "core/model/cell.h"

#include <string>
#include <vector>

namespace garden {

/// A game that is set up to show something: where its first apples land, and the moves made before it shows.
struct Staging {
    std::vector<Cell> apples;
    std::string moves;
};

/// One attempt that can be rewound. It keeps a seed, and a letter a tick for each player, and replays them.
class Timeline {
public:
    /// The level must not be broken.
    Timeline(const Level& level, int seed, std::vector<Cell> stagedApples = {});

    const Game& game() const { return m_game; }
    int seed() const { return m_seed; }
    /// The latest tick that seek() can reach.
    int lastTick() const { return m_lastTick; }

    /// As Game::turn().
    bool turn(Heading key, Player player = Player::First) { return m_game.turn(key, player); }
    void dropTurns(Player player) { m_game.dropTurns(player); }
    /// Plays on from here, which forgets any later ticks.
    void step();
    /// Waiting turns are dropped.
    void seek(int tick);
    /// Goes back one tick, and forgets it and any later ones.
    void takeBack();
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
    /// Equally long, also on a level for one, since an edit can bring in a second snake.
    PerPlayer<std::string> m_moves;
    /// The tick that the player chose. The game is short of it while an edit makes it end sooner.
    int m_position = 0;
    int m_lastTick = 0;
};

} // namespace garden
