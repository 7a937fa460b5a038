#include "core/game/play_session.h"

namespace garden {
namespace {

constexpr Time bannerTime = std::chrono::seconds(1);
constexpr Time freezeTime = std::chrono::seconds(1);

} // namespace

PlaySession::PlaySession(Pack pack, SeedSource seeds)
    : m_pack(std::move(pack)), m_seeds(std::move(seeds)), m_game(*m_pack.levels.front(), m_seeds()) {}

void PlaySession::proceed(Time now) {
    if (isPaused()) {
        resume(now);
    } else if (m_phase == Phase::Title) {
        startClock(now);
    } else if (m_phase == Phase::Crashed) {
        loadLevel(m_levelIndex);
        startClock(now);
    } else if (m_phase == Phase::Finished) {
        m_bankedApples = 0;
        loadLevel(0);
        startClock(now);
    }
}

void PlaySession::steer(Heading key, Time now) {
    if (isPaused() || (m_phase != Phase::Running && m_phase != Phase::WaitingForKey))
        return;
    const bool turned = m_game.turn(key);
    if (m_phase == Phase::WaitingForKey && (turned || key == m_game.heading())) {
        m_phase = Phase::Running;
        m_schedule.restart(now, gap());
    }
    if (turned && m_game.level().rules.turning == Turning::AtOnce) {
        m_schedule.restart(now, Time::zero());
        tick(now);
    }
}

bool PlaySession::canPause() const {
    return !isPaused() && m_phase != Phase::Title && m_phase != Phase::Crashed && m_phase != Phase::Finished;
}

void PlaySession::pause(Time now) {
    if (canPause())
        m_schedule.pause(now);
}

void PlaySession::resume(Time now) {
    m_schedule.resume(now);
}

std::optional<Time> PlaySession::wakeTime() const {
    return isPaused() ? std::nullopt : m_schedule.deadline();
}

void PlaySession::wake(Time now) {
    const TickSchedule::Due due = m_schedule.check(now);
    if (due == TickSchedule::Due::NotYet)
        return;
    if (due == TickSchedule::Due::Stalled) {
        m_schedule.pause(now);
        m_schedule.restart(now, gap());
    } else if (m_phase == Phase::Running) {
        tick(now);
    } else {
        if (m_phase == Phase::Frozen)
            loadLevel(m_levelIndex);
        startClock(now);
    }
}

int PlaySession::totalApples() const {
    return m_bankedApples + (m_game.state() == GameState::Crashed ? 0 : m_game.score());
}

void PlaySession::loadLevel(int index) {
    m_levelIndex = index;
    m_game = Game(*m_pack.levels[index], m_seeds());
}

void PlaySession::startClock(Time now) {
    if (m_game.level().rules.waitForKey) {
        m_phase = Phase::WaitingForKey;
        m_schedule.stop();
    } else {
        m_phase = Phase::Running;
        m_schedule.restart(now, gap());
    }
}

void PlaySession::tick(Time now) {
    m_game.step();
    const bool won = m_game.state() == GameState::Won;
    if (m_game.isPlaying()) {
        m_schedule.advance(now, gap());
    } else if (won && m_levelIndex + 1 < m_pack.levelCount()) {
        m_bankedApples += m_game.score();
        loadLevel(m_levelIndex + 1);
        m_phase = Phase::Banner;
        m_schedule.restart(now, bannerTime);
    } else if (!won && m_game.level().rules.onCrash == OnCrash::Restart) {
        m_phase = Phase::Frozen;
        m_schedule.restart(now, freezeTime);
    } else {
        m_phase = won ? Phase::Finished : Phase::Crashed;
        m_schedule.stop();
    }
}

Time PlaySession::gap() const {
    return std::chrono::milliseconds(m_game.gapMs());
}

} // namespace garden
