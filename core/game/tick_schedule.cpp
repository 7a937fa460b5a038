#include "core/game/tick_schedule.h"

namespace garden {

void TickSchedule::restart(Time now, Time wait) {
    m_deadline = m_pausedAt.value_or(now) + wait;
}

void TickSchedule::pause(Time now) {
    if (!m_pausedAt)
        m_pausedAt = now;
}

void TickSchedule::resume(Time now) {
    if (m_pausedAt && m_deadline)
        *m_deadline += now - *m_pausedAt;
    m_pausedAt.reset();
}

TickSchedule::Due TickSchedule::check(Time now) const {
    if (m_pausedAt || !m_deadline || now < *m_deadline)
        return Due::NotYet;
    return now - *m_deadline > std::chrono::seconds(1) ? Due::Stalled : Due::Now;
}

void TickSchedule::advance(Time now, Time gap) {
    const Time onTheBeat = m_deadline.value_or(now) + gap;
    m_deadline = onTheBeat < now ? now + gap : onTheBeat;
}

} // namespace garden
