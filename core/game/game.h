#pragma once

#include "core/game/move_table.h"
#include "core/game/turn_queue.h"
#include "core/model/level.h"

#include <memory>
#include <optional>
#include <random>
#include <vector>

namespace garden {

enum class GameState { Playing, Won, Crashed };
enum class CrashCause { Wall, Edge, Self };

/// A level made ready for play. All games of it share one.
struct Arena {
    /// Throws std::invalid_argument if the level is broken.
    explicit Arena(Level playable, std::vector<Cell> apples = {});

    Level level;
    MoveTable moves;
    /// Where the first apples land in a demonstration, if the rules allow them there.
    std::vector<Cell> placedApples;
};

/// One attempt at a level, with no clock. A level, a seed and the same keys give the same game.
///
///     Game game(level, seed);
///     game.turn(Heading::Up);
///     game.step();
///
/// It is a value: a copy plays on independently. step() allocates nothing.
class Game {
public:
    /// `seed` must be within limits::seed.
    Game(std::shared_ptr<const Arena> arena, int seed);
    Game(const Level& level, int seed) : Game(std::make_shared<const Arena>(level), seed) {}

    /// Presses a direction key. Returns whether the turn was queued.
    bool turn(Heading key) { return m_turns.push(key, m_tick == 0 && m_length == 1); }
    /// One tick. Does nothing once the game is over.
    void step();
    /// One tick after one letter of a list of moves: the key U, D, L or R, or a dot for none.
    void play(char move);

    const Level& level() const { return m_arena->level; }
    const MoveTable& moves() const { return m_arena->moves; }
    GameState state() const { return m_state; }
    bool isPlaying() const { return m_state == GameState::Playing; }
    /// Meaningful only after a crash.
    CrashCause crashCause() const { return m_crashCause; }
    int tick() const { return m_tick; }
    int score() const { return m_score; }
    int length() const { return m_length; }
    int gapMs() const { return level().rules.gapMsAt(m_score); }
    Heading heading() const { return m_turns.heading(); }
    int waitingTurns() const { return m_turns.waitingCount(); }

    /// Head first.
    std::vector<Cell> snake() const;
    Cell head() const { return level().grid.cellAt(m_head); }
    /// None after a win.
    std::optional<Cell> apple() const;

    /// The same as Grid indices, for searches. Segment 0 is the head.
    int segmentIndex(int segment) const { return m_body[(m_headSlot - segment) & m_slotMask].index; }
    int headIndex() const { return m_head; }
    int appleIndex() const { return m_apple; }
    bool isSnakeAt(int index) const { return (m_ground[index] & snakeBit) != 0; }
    /// The heading in which the head entered that segment's cell.
    Heading segmentHeading(int segment) const { return m_body[(m_headSlot - segment) & m_slotMask].heading; }

private:
    struct Segment {
        std::int16_t index;
        Heading heading;
    };

    static constexpr std::uint16_t freeGrass = 0;
    static constexpr std::uint16_t snakeBit = 1;
    static constexpr std::uint16_t notGrassBit = 2;

    void advanceHead(int index, Heading heading);
    void eatApple();
    void crash(CrashCause cause);
    void landFirstApple();
    int landApple();
    int rollFreeGrass();
    bool hasFreeGrass() const;

    std::shared_ptr<const Arena> m_arena;
    TurnQueue m_turns;
    std::minstd_rand m_generator;
    /// A ring whose size is a power of two, so that a move writes one slot.
    std::vector<Segment> m_body;
    /// The bits above, for each cell.
    std::vector<std::uint16_t> m_ground;
    int m_slotMask;
    int m_headSlot = 0;
    int m_head = 0;
    int m_length;
    int m_apple = -1;
    int m_score = 0;
    int m_tick = 0;
    GameState m_state = GameState::Playing;
    CrashCause m_crashCause = CrashCause::Wall;
};

} // namespace garden
