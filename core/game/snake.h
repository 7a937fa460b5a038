#pragma once

#include "core/game/move_table.h"
#include "core/game/turn_queue.h"
#include "core/model/level.h"

#include <optional>
#include <vector>

namespace garden {

/// The last two need a second snake.
enum class CrashCause : std::uint8_t { Wall, Edge, Self, HeadOn, Other };

/// One player's snake: its body, its waiting turns and its score. Cells are Grid indices, and segment 0 is
/// the head. It knows nothing of what lies around it: a Lawn moves it.
class Snake {
public:
    /// The level must outlive it, and must not be broken.
    Snake(const Level& level, Player player);

    /// Presses a direction key. Returns whether the turn was queued.
    bool turn(Heading key, int tick) { return m_turns.push(key, tick == 0 && m_length == 1); }
    /// Takes the oldest waiting turn, and returns where the move leads, as MoveTable::next() does.
    int aim(const MoveTable& moves) { return moves.next(m_head, m_turns.advance()); }
    void enter(int index) {
        m_head = index;
        m_headSlot = (m_headSlot + 1) & m_slotMask;
        m_body[m_headSlot] = {static_cast<std::int16_t>(index), heading()};
    }
    void eat() {
        ++m_length;
        ++m_score;
    }
    void crash(CrashCause cause) { m_crash = cause; }

    Player player() const { return m_player; }
    int length() const { return m_length; }
    int score() const { return m_score; }
    Heading heading() const { return m_turns.heading(); }
    int waitingTurns() const { return m_turns.waitingCount(); }
    /// None while it lives.
    std::optional<CrashCause> crashCause() const { return m_crash; }

    Cell head() const { return m_grid->cellAt(m_head); }
    /// Head first.
    std::vector<Cell> cells() const;
    int headIndex() const { return m_head; }
    int tailIndex() const { return segmentIndex(m_length - 1); }
    int segmentIndex(int segment) const { return m_body[(m_headSlot - segment) & m_slotMask].index; }
    /// The heading in which the head entered that segment's cell.
    Heading segmentHeading(int segment) const { return m_body[(m_headSlot - segment) & m_slotMask].heading; }

private:
    struct Segment {
        std::int16_t index;
        Heading heading;
    };

    const Grid* m_grid;
    TurnQueue m_turns;
    /// A ring whose size is a power of two, so that a move writes one slot.
    std::vector<Segment> m_body;
    int m_slotMask;
    int m_headSlot = 0;
    int m_head = 0;
    int m_length;
    int m_score = 0;
    Player m_player;
    std::optional<CrashCause> m_crash;
};

/// For a negative answer of MoveTable::next().
constexpr CrashCause crashCauseOf(int target) {
    return target == MoveTable::hitsEdge ? CrashCause::Edge : CrashCause::Wall;
}

} // namespace garden
