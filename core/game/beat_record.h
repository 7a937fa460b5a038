#pragma once

#include <chrono>
#include <deque>
#include <optional>

namespace garden {

/// A reading of a monotonic clock, or the span between two. Core never reads a clock itself.
using Time = std::chrono::microseconds;

/// When the latest ticks came, beside the ideal beat: one gap after another, standing still in each pause.
/// It only measures, and knows nothing of the clock that made the ticks.
class BeatRecord {
public:
    /// A tick that is less late than this is the computer's own doing, and nobody could see it.
    static constexpr Time noticeable = std::chrono::milliseconds(30);

    struct Tick {
        Time at;
        /// It fell due in a pause, and came early because of that.
        bool raced = false;
        bool late = false;
    };
    struct Pause {
        Time from;
        /// None while it lasts.
        std::optional<Time> to;
    };
    /// Of the ticks since the beat last started.
    struct Outcome {
        int ticks = 0;
        /// How long after its beat the last one came. Negative if it was early.
        Time behind{};
        /// The length of the latest pause that a tick has followed, and how many ticks raced after it.
        std::optional<Time> pause;
        int raced = 0;
    };

    /// The outcome stands until the next tick.
    void restart(Time firstBeat);
    /// No more beats come.
    void stop() { m_nextBeat.reset(); }
    void forgetOutcome() { m_outcome = {}; }
    void pause(Time now);
    void resume(Time now);
    /// `due` was its deadline, and `gap` is the time to the next beat.
    void tick(Time now, Time due, Time gap);

    // The latest few hundred of each, oldest first.
    const std::deque<Time>& beats() const { return m_beats; }
    const std::deque<Tick>& ticks() const { return m_ticks; }
    const std::deque<Pause>& pauses() const { return m_pauses; }
    const Outcome& outcome() const { return m_outcome; }

private:
    void beatUntil(Time now);

    std::deque<Time> m_beats;
    std::deque<Tick> m_ticks;
    std::deque<Pause> m_pauses;
    Outcome m_outcome;
    std::optional<Time> m_nextBeat;
    /// The beat that the next tick belongs to. A drifting game is still working through past ones.
    Time m_beatOfNextTick{};
    Time m_gap{};
    bool m_hasRestarted = false;
    std::optional<Time> m_pauseSinceTick;
};

} // namespace garden
