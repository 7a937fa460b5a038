#pragma once

#include "core/game/lawn.h"

namespace garden {

enum class GameState { Playing, Won, Crashed };

/// One attempt at a level for one, with no clock. A level, a seed and the same keys give the same game.
///
///     Game game(level, seed);
///     game.turn(Heading::Up);
///     game.step();
///
/// It is a value: a copy plays on independently. step() allocates nothing.
class Game {
public:
    /// `seed` must be within limits::seed. Throws std::invalid_argument for a level for two.
    Game(std::shared_ptr<const Arena> arena, int seed);
    Game(const Level& level, int seed) : Game(std::make_shared<const Arena>(level), seed) {}

    /// Presses a direction key. Returns whether the turn was queued.
    bool turn(Heading key) { return m_snake.turn(key, m_tick); }
    /// One tick. Does nothing once the game is over.
    void step();
    /// One tick after one letter of a list of moves: the key U, D, L or R, or a dot for none.
    void play(char move);

    const Lawn& lawn() const { return m_lawn; }
    /// Just the one, for code that also takes a Duel's.
    std::span<const Snake> snakes() const { return {&m_snake, 1}; }

    const Level& level() const { return m_lawn.level(); }
    const MoveTable& moves() const { return m_lawn.moves(); }
    GameState state() const { return m_state; }
    bool isPlaying() const { return m_state == GameState::Playing; }
    /// Meaningful only after a crash.
    CrashCause crashCause() const { return m_snake.crashCause().value_or(CrashCause::Wall); }
    int tick() const { return m_tick; }
    int score() const { return m_snake.score(); }
    int length() const { return m_snake.length(); }
    int gapMs() const { return level().rules.gapMsAt(score()); }
    Heading heading() const { return m_snake.heading(); }
    int waitingTurns() const { return m_snake.waitingTurns(); }

    /// Head first.
    std::vector<Cell> snake() const { return m_snake.cells(); }
    Cell head() const { return m_snake.head(); }
    /// None after a win.
    std::optional<Cell> apple() const { return m_lawn.apple(); }

    /// The same as Grid indices, for searches. Segment 0 is the head.
    int segmentIndex(int segment) const { return m_snake.segmentIndex(segment); }
    int headIndex() const { return m_snake.headIndex(); }
    int appleIndex() const { return m_lawn.appleIndex(); }
    bool isSnakeAt(int index) const { return m_lawn.isCoveredBy(Player::First, index); }
    Heading segmentHeading(int segment) const { return m_snake.segmentHeading(segment); }

private:
    void crash(CrashCause cause);

    Lawn m_lawn;
    Snake m_snake;
    int m_tick = 0;
    GameState m_state = GameState::Playing;
};

} // namespace garden
