#pragma once

#include "core/model/cell.h"

#include <array>

namespace garden {

/// The snake's heading, and up to two turns that wait for the next ticks.
class TurnQueue {
public:
    explicit TurnQueue(Heading heading) : m_heading(heading) {}

    /// Drops the key, and returns false, when the queue is full or the key repeats or reverses the
    /// last direction. `mayReverse` allows a reversal while no turn waits.
    bool push(Heading key, bool mayReverse) {
        const Heading last = m_count == 0 ? m_heading : m_waiting[m_count - 1];
        const bool reverses = key == opposite(last) && !(mayReverse && m_count == 0);
        if (m_count == 2 || key == last || reverses)
            return false;
        m_waiting[m_count++] = key;
        return true;
    }

    /// Takes the oldest waiting turn, if there is one.
    Heading advance() {
        if (m_count > 0) {
            m_heading = m_waiting[0];
            m_waiting[0] = m_waiting[1];
            --m_count;
        }
        return m_heading;
    }

    Heading heading() const { return m_heading; }
    int waitingCount() const { return m_count; }

private:
    Heading m_heading;
    std::array<Heading, 2> m_waiting{};
    int m_count = 0;
};

} // namespace garden
