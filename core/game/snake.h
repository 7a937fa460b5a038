#pragma once

#include "core/model/level.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace garden {

/// The last two need a second snake.
enum class CrashCause : std::uint8_t { Wall, Edge, Self, HeadOn, Other };

/// One player's snake: its body, its score, and up to two turns that wait for the next ticks. Cells are Grid
/// indices, and segment 0 is the head. It knows nothing of what lies around it: a Game moves it.
class Snake {
public:
    /// No snake. It has no body, and a score of 0.
    Snake() = default;
    /// At its start. The level must outlive it, and must not be broken.
    Snake(const Level& level, Player player);

    /// Drops the key, and returns false, when two turns wait already or the key repeats or reverses the last
    /// direction. Only a lone head may reverse, with its first key before the first tick.
    bool queueTurn(Heading key, int tick) {
        const Heading last = m_waitingCount == 0 ? m_heading : m_waiting[m_waitingCount - 1];
        if (key == last || m_waitingCount == 2)
            return false;
        if (key == opposite(last) && (tick > 0 || m_length > 1 || m_waitingCount > 0))
            return false;
        m_waiting[m_waitingCount++] = key;
        return true;
    }
    /// Takes the oldest waiting turn, if there is one, and returns the heading.
    Heading takeTurn() {
        if (m_waitingCount > 0) {
            m_heading = m_waiting[0];
            m_waiting[0] = m_waiting[1];
            --m_waitingCount;
        }
        return m_heading;
    }
    void dropTurns() { m_waitingCount = 0; }
    /// Moves the head there. The tail follows, unless eat() came first.
    void enter(int index) {
        m_head = index;
        m_headSlot = (m_headSlot + 1) & m_slotMask;
        m_body[m_headSlot] = {static_cast<std::int16_t>(index), m_heading};
    }
    void eat() {
        ++m_length;
        ++m_score;
    }
    void crash(CrashCause cause) { m_crash = cause; }

    Player player() const { return m_player; }
    int length() const { return m_length; }
    int score() const { return m_score; }
    Heading heading() const { return m_heading; }
    /// The oldest comes first.
    std::span<const Heading> waitingTurns() const { return std::span(m_waiting).first(m_waitingCount); }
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

    const Grid* m_grid = nullptr;
    /// A ring whose size is a power of two, so that a move writes one slot.
    std::vector<Segment> m_body;
    int m_slotMask = 0;
    int m_headSlot = 0;
    int m_head = 0;
    int m_length = 0;
    int m_score = 0;
    int m_waitingCount = 0;
    std::array<Heading, 2> m_waiting{};
    Heading m_heading = Heading::Right;
    Player m_player = Player::First;
    std::optional<CrashCause> m_crash;
};

} // namespace garden
