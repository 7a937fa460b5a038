#pragma once

#include <chrono>
#include <optional>

namespace garden {

/// A reading of a monotonic clock, or the span between two. Core never reads a clock itself.
using Time = std::chrono::microseconds;

/// The game's one deadline. It is absolute, so the work of a tick adds no drift.
class TickSchedule {
public:
    enum class Due { NotYet, Now, Stalled };

    /// Sets the deadline a full `wait` ahead. In a pause, the wait begins when play resumes.
    void restart(Time now, Time wait);
    /// Leaves no deadline. A pause goes on.
    void stop() { m_deadline.reset(); }

    void pause(Time now);
    /// Moves the deadline on by exactly the length of the pause.
    void resume(Time now);

    /// Stalled is more than a second late, as after a laptop's sleep.
    Due check(Time now) const;
    /// Sets the next deadline after a tick: on the beat, or from now if that one has passed too.
    void advance(Time now, Time gap);

    bool isPaused() const { return m_pausedAt.has_value(); }
    /// In a pause this is the deadline as it stood when the pause began.
    std::optional<Time> deadline() const { return m_deadline; }

private:
    std::optional<Time> m_deadline;
    std::optional<Time> m_pausedAt;
};

} // namespace garden
