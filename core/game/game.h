#pragma once

#include "core/game/move_table.h"
#include "core/game/snake.h"

#include <memory>
#include <random>

namespace garden {

/// A level made ready for play. All games of it can share one.
struct Arena {
    /// Throws std::invalid_argument if the level is broken.
    explicit Arena(Level playable, std::vector<Cell> staged = {});

    Level level;
    MoveTable moves;
    /// Where the first apples land, in order, unless the level is a puzzle. One whose cell is not free grass
    /// by then lands at random.
    std::vector<Cell> stagedApples;
};

/// Won means that the goal is reached, or that no grass is free for a random apple. Crashed means that any
/// snake has crashed.
enum class GameState { Playing, Won, Crashed };

/// One attempt at a level, with its one or two snakes and no clock. A level, a seed and the same keys give
/// the same game. Two snakes move in the same tick, so neither is ever first: swap the starts and the keys,
/// and the same game is played with the winner swapped.
///
///     Game game(level, seed);
///     game.turn(Heading::Up);
///     game.step();
///
/// It is a value, with the generator of its apples inside: a copy plays on independently. step() allocates
/// nothing. An `index` is a cell's index in the Grid.
class Game {
public:
    /// `seed` must be within limits::seed.
    Game(std::shared_ptr<const Arena> arena, int seed);
    Game(const Level& level, int seed) : Game(std::make_shared<const Arena>(level), seed) {}

    /// Presses a direction key. Returns whether the turn was queued, which it is not for a missing player.
    bool turn(Heading key, Player player = Player::First) {
        return (player == Player::First || isForTwo()) && m_snakes[player].queueTurn(key, m_tick);
    }
    void dropTurns(Player player) { m_snakes[player].dropTurns(); }
    /// One tick. Does nothing once the game is over.
    void step() {
        if (!isPlaying())
            return;
        if (isForTwo())
            playStages<Player::First, Player::Second>();
        else
            playStages<Player::First>();
    }
    /// One tick after a letter from each player's list of moves: the key U, D, L or R, or a dot for none.
    void play(char firstMove, char secondMove = '.');
    /// The same for each letter of the first player's moves.
    void playAll(std::string_view letters) {
        for (const char move : letters)
            play(move);
    }
    /// For looking ahead where the seed must not matter.
    void hideApple() { m_apple = noApple; }

    const Level& level() const { return m_arena->level; }
    const MoveTable& moves() const { return m_arena->moves; }
    int tick() const { return m_tick; }
    GameState state() const { return m_state; }
    bool isPlaying() const { return m_state == GameState::Playing; }
    bool hasCrashed() const { return m_state == GameState::Crashed; }
    /// The highest of the snakes' scores. It sets the gap, and ends the game at the goal.
    int score() const { return std::max(snake().score(), snake(Player::Second).score()); }
    /// By all the snakes together.
    int applesEaten() const { return snake().score() + snake(Player::Second).score(); }
    int gapMs() const { return level().rules.gapMsAt(score()); }
    /// None after a win, and then the index is negative. In a puzzle it may lie under the snake.
    std::optional<Cell> apple() const;
    int appleIndex() const { return m_apple; }

    bool isForTwo() const { return m_isForTwo; }
    std::span<const Snake> snakes() const { return {m_snakes.values.data(), isForTwo() ? 2U : 1U}; }
    /// A missing player's is Snake().
    const Snake& snake(Player player = Player::First) const { return m_snakes[player]; }
    // The first snake's, for code that knows only one.
    Cell head() const { return snake().head(); }
    int headIndex() const { return snake().headIndex(); }
    Heading heading() const { return snake().heading(); }
    int length() const { return snake().length(); }

    bool isCoveredBy(Player player, int index) const { return (m_ground[index] & bitOf(player)) != 0; }
    /// Whether a head that enters `index` hits this player's snake, whose own head aims at `itsAim`. The tail
    /// leaves in the same tick unless the snake eats, so following a tail is legal.
    bool isInTheWay(Player player, int itsAim, int index) const {
        return isCoveredBy(player, index) && (index != snake(player).tailIndex() || itsAim == m_apple);
    }

    /// How many snakes crashed in the last tick.
    int crashCount() const;
    /// Who has the higher score of two.
    std::optional<Player> leader() const;
    /// Who has beaten the other. None for a draw, for one snake, and until the game is over.
    std::optional<Player> winner() const;

private:
    /// Unlike any answer of MoveTable::next().
    static constexpr int noApple = -3;
    static constexpr std::uint16_t freeGrass = 0;
    static constexpr std::uint16_t notGrassBit = 4;
    static constexpr std::uint16_t bitOf(Player player) { return player == Player::First ? 1 : 2; }

    /// Not inlined, or a tick of one snake would save all the registers that a tick of two needs.
    template <Player... players>
    [[gnu::noinline]] void playStages();
    template <int snakeCount>
    std::optional<CrashCause> crashOf(Player player, const PerPlayer<int>& aims) const;
    void crash(Player player, std::optional<CrashCause> cause);
    void move(Player player, int aim);
    void replaceApple();
    int firstAppleIndex();
    int nextAppleIndex();
    int rollFreeGrass();

    std::shared_ptr<const Arena> m_arena;
    std::minstd_rand m_generator;
    /// The bits above, for each cell.
    std::vector<std::uint16_t> m_ground;
    PerPlayer<Snake> m_snakes;
    int m_apple = noApple;
    int m_tick = 0;
    GameState m_state = GameState::Playing;
    bool m_isForTwo;
};

} // namespace garden
