#include "core/game/tick_schedule.h"

#include <algorithm>

namespace garden {

void TickSchedule::setClock(Clock clock, Time now, Time gap) {
    const bool isAnotherKind = clock.kind != m_clock.kind;
    m_clock = clock;
    if (!isAnotherKind)
        return;
    m_record.forgetOutcome();
    if (m_deadline && *m_deadline < m_pausedAt.value_or(now))
        restart(now, gap);
    else if (m_deadline)
        m_record.restart(*m_deadline);
}

void TickSchedule::restart(Time now, Time wait) {
    m_deadline = m_pausedAt.value_or(now) + wait;
    m_notBefore = Time::min();
    m_record.restart(*m_deadline);
}

void TickSchedule::stop() {
    m_deadline.reset();
    m_record.stop();
}

void TickSchedule::pause(Time now) {
    if (m_pausedAt)
        return;
    m_pausedAt = now;
    m_record.pause(now);
}

void TickSchedule::resume(Time now) {
    if (!m_pausedAt)
        return;
    if (m_clock.kind == Clock::Kind::PauseNotCorrected)
        m_notBefore = now;
    else if (m_deadline)
        *m_deadline += now - *m_pausedAt;
    m_pausedAt.reset();
    m_record.resume(now);
}

std::optional<Time> TickSchedule::wakeTime() const {
    if (m_pausedAt || !m_deadline)
        return std::nullopt;
    return std::max(*m_deadline, m_notBefore);
}

TickSchedule::Due TickSchedule::check(Time now) const {
    const std::optional<Time> due = wakeTime();
    if (!due || now < *due)
        return Due::NotYet;
    return now - *due > std::chrono::seconds(1) ? Due::Stalled : Due::Now;
}

void TickSchedule::advance(Time now, Time gap) {
    constexpr Time scratchFrame = std::chrono::milliseconds(33);
    const Time due = m_deadline.value_or(now);
    m_record.tick(now, due, gap);
    switch (m_clock.kind) {
    case Clock::Kind::WaitInLoop: m_deadline = now + m_clock.work + gap; break;
    case Clock::Kind::PauseNotCorrected:
        m_deadline = due + gap;
        // Even the fastest game must catch up in the end.
        m_notBefore = now + std::min(scratchFrame, gap / 4);
        break;
    case Clock::Kind::PauseCorrected:
        if (due + gap < now)
            restart(now, gap);
        else
            m_deadline = due + gap;
        break;
    }
}

} // namespace garden
