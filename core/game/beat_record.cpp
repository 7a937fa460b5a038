#include "core/game/beat_record.h"

namespace garden {
namespace {

template <typename Event>
void keepLatest(std::deque<Event>& events, const Event& event) {
    constexpr std::size_t mostKept = 400;
    events.push_back(event);
    if (events.size() > mostKept)
        events.pop_front();
}

} // namespace

void BeatRecord::restart(Time firstBeat) {
    m_nextBeat = firstBeat;
    m_beatOfNextTick = firstBeat;
    m_hasRestarted = true;
    m_pauseSinceTick.reset();
}

void BeatRecord::pause(Time now) {
    beatUntil(now);
    keepLatest(m_pauses, {now, std::nullopt});
}

void BeatRecord::resume(Time now) {
    m_pauses.back().to = now;
    if (!m_nextBeat)
        return;
    const Time length = now - m_pauses.back().from;
    *m_nextBeat += length;
    m_beatOfNextTick += length;
    m_pauseSinceTick = m_pauseSinceTick.value_or(Time::zero()) + length;
}

void BeatRecord::tick(Time now, Time due, Time gap) {
    m_gap = gap;
    beatUntil(now);
    if (m_hasRestarted)
        m_outcome = {};
    if (m_pauseSinceTick) {
        m_outcome.pause = m_pauseSinceTick;
        m_outcome.raced = 0;
    }
    m_hasRestarted = false;
    m_pauseSinceTick.reset();

    const bool raced = now < m_beatOfNextTick && !m_pauses.empty() && due <= m_pauses.back().to;
    ++m_outcome.ticks;
    m_outcome.raced += raced ? 1 : 0;
    m_outcome.behind = now - m_beatOfNextTick;
    keepLatest(m_ticks, {now, raced, m_outcome.behind >= noticeable});
    m_beatOfNextTick += gap;
}

void BeatRecord::beatUntil(Time now) {
    for (; m_nextBeat && *m_nextBeat <= now && m_gap > Time::zero(); *m_nextBeat += m_gap)
        keepLatest(m_beats, *m_nextBeat);
}

} // namespace garden
