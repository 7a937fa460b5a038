#pragma once

#include "core/game/beat_record.h"

namespace garden {

/// How a game keeps time. The two faulty ways exist only to be shown to a class: no rule or file holds one.
struct Clock {
    enum class Kind {
        /// Each tick takes the gap plus the work, so the game drifts.
        WaitInLoop,
        /// The timer runs on in a pause, and the ticks that were missed race by after it.
        PauseNotCorrected,
        PauseCorrected,
    };

    Kind kind = Kind::PauseCorrected;
    /// What a tick's work is made out to take. Only a loop adds it to the gap.
    Time work = std::chrono::milliseconds(100);

    bool isFaulty() const { return kind != Kind::PauseCorrected; }
    bool operator==(const Clock&) const = default;
};

/// The game's one deadline. It is absolute, so the work of a tick adds no drift, unless the clock is faulty.
class TickSchedule {
public:
    enum class Due { NotYet, Now, Stalled };

    /// Another kind takes the deadline over as it stands, but none of the ticks that a race still owes.
    void setClock(Clock clock, Time now, Time gap);

    /// Sets the deadline a full `wait` ahead. In a pause, the wait counts from when the pause began.
    void restart(Time now, Time wait);
    /// Leaves no deadline. A pause goes on.
    void stop();

    void pause(Time now);
    /// Moves the deadline on by exactly the length of the pause, unless that is the clock's fault.
    void resume(Time now);

    /// The deadline, but a little later for ticks that race, so that each is seen. None in a pause.
    std::optional<Time> wakeTime() const;
    /// Stalled is more than a second late, as after a laptop's sleep.
    Due check(Time now) const;
    /// Records a tick, and sets the next deadline: on the beat, or from now if that one has passed too.
    void advance(Time now, Time gap);

    bool isPaused() const { return m_pausedAt.has_value(); }
    /// In a pause this is the deadline as it stood when the pause began.
    std::optional<Time> deadline() const { return m_deadline; }
    const BeatRecord& record() const { return m_record; }

private:
    Clock m_clock;
    std::optional<Time> m_deadline;
    std::optional<Time> m_pausedAt;
    Time m_notBefore = Time::min();
    BeatRecord m_record;
};

} // namespace garden
