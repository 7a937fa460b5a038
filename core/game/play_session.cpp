#include "core/game/play_session.h"

namespace garden {
namespace {

constexpr Time bannerTime = std::chrono::seconds(1);
constexpr Time freezeTime = std::chrono::seconds(1);
constexpr Time lookingTime = std::chrono::seconds(1);
/// A class cannot follow a staged game that is any faster.
constexpr Time showingGap = std::chrono::milliseconds(200);

} // namespace

PlaySession::PlaySession(Pack pack, SeedSource seeds, PlayOptions options)
    : m_pack(std::move(pack)), m_seeds(std::move(seeds)), m_options(options),
      m_timeline(*m_pack.levels.front(), m_seeds()) {
    m_schedule.setClock(options.clock, Time::zero(), gap());
}

void PlaySession::proceed(Time now) {
    const Phase before = m_phase;
    const bool triesAgain = before == Phase::Crashed || (m_staging && isPausedByPilot());
    resume(now);
    if (before == Phase::Title) {
        startClock(now);
    } else if (triesAgain) {
        loadLevel(m_levelIndex);
        startClock(now);
    } else if (before == Phase::Finished) {
        m_bankedApples = 0;
        loadLevel(0);
        startClock(now);
    }
}

void PlaySession::steer(Heading key, Time now) {
    if (isPaused() || (m_phase != Phase::Running && m_phase != Phase::WaitingForKey))
        return;
    m_pilot = nullptr;
    const bool turned = m_timeline.turn(key);
    if (!turned && key != game().heading())
        return;
    if (m_phase == Phase::WaitingForKey) {
        m_phase = Phase::Running;
        waitFullGap(now);
    }
    if (movesOnlyOnKey() || (turned && game().level().rules.turning == Turning::AtOnce)) {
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
    m_pilotHasEnded = false;
    if (m_phase == Phase::Won)
        endAttempt(now);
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

void PlaySession::seek(int tick, Time now) {
    if (tick != game().tick()) {
        if (!m_staging)
            m_pilot = nullptr;
        m_timeline.seek(tick);
    }
    holdAtThisTick(now);
}

void PlaySession::stepForward(Time now) {
    if (game().tick() < m_timeline.lastTick())
        m_timeline.seek(game().tick() + 1);
    else if (game().isPlaying() && askPilot())
        m_timeline.step();
    holdAtThisTick(now);
}

void PlaySession::changePack(Pack pack, Time now) {
    m_pack = std::move(pack);
    m_pilot = nullptr;
    m_timeline.changeLevel(*m_pack.levels[m_levelIndex]);
    holdAtThisTick(now);
}

void PlaySession::startOver(Time now) {
    loadLevel(m_levelIndex);
    holdAtThisTick(now);
}

void PlaySession::stage(Staging staging) {
    m_staging = std::move(staging);
    loadLevel(m_levelIndex);
}

void PlaySession::setOptions(PlayOptions options, Time now) {
    const bool speedChanges = options.speedPercent != m_options.speedPercent;
    m_options = options;
    m_schedule.setClock(options.clock, now, gap());
    if (speedChanges && m_phase == Phase::Running)
        waitFullGap(now);
}

int PlaySession::totalApples() const {
    return m_bankedApples + (game().state() == GameState::Crashed ? 0 : game().score());
}

Time PlaySession::gap() const {
    const Time least = m_staging && m_pilot ? showingGap : Time::zero();
    const Time own = std::max<Time>(std::chrono::milliseconds(game().gapMs()), least);
    return m_options.speedPercent == 0 ? own : own * 100 / m_options.speedPercent;
}

void PlaySession::loadLevel(int index) {
    m_levelIndex = index;
    const Staging staging = m_staging.value_or(Staging());
    m_timeline = Timeline(*m_pack.levels[index], m_seeds(), staging.apples);
    for (const char move : staging.moves) {
        // An edit may have put a wall in the way since.
        Game next = game();
        next.play(move);
        if (!next.isPlaying())
            break;
        m_timeline.turn(*headingFromLetter(move));
        m_timeline.step();
    }
    m_pilot = nullptr;
    m_warnedTick.reset();
}

void PlaySession::startClock(Time now) {
    const bool isAtStage = m_staging && game().tick() == std::ssize(m_staging->moves);
    const bool wantsKey = m_staging || (game().level().rules.waitForKey && game().tick() == 0);
    m_phase = wantsKey && game().waitingTurns() == 0 && !m_pilot ? Phase::WaitingForKey : Phase::Running;
    if (isAtStage && m_pilot)
        m_schedule.restart(now, lookingTime + gap());
    else
        waitFullGap(now);
}

void PlaySession::waitFullGap(Time now) {
    if (m_phase == Phase::Running && !movesOnlyOnKey())
        m_schedule.restart(now, gap());
    else
        m_schedule.stop();
}

void PlaySession::holdAtThisTick(Time now) {
    m_warnedTick.reset();
    m_pilotHasEnded = false;
    m_schedule.pause(now);
    if (game().isPlaying()) {
        startClock(now);
    } else {
        m_phase = game().state() == GameState::Won ? Phase::Won : Phase::Crashed;
        m_schedule.stop();
    }
}

/// False if the pilot has just handed over.
bool PlaySession::askPilot() {
    if (!m_pilot)
        return true;
    const std::optional<Heading> key = m_pilot(game());
    if (key)
        m_timeline.turn(*key);
    else if (!m_staging)
        m_pilot = nullptr;
    return key.has_value();
}

/// Once for each tick, so that a player who resumes may still crash.
bool PlaySession::warnsOfCrash() {
    if (!m_options.pauseBeforeCrash || m_pilot || m_warnedTick == game().tick())
        return false;
    Game next = game();
    next.step();
    return next.state() == GameState::Crashed;
}

void PlaySession::tick(Time now) {
    if (warnsOfCrash()) {
        // Dropping a fatal turn leaves the player free to choose another.
        m_timeline.seek(game().tick());
        holdAtThisTick(now);
        m_warnedTick = game().tick();
        return;
    }
    if (!askPilot()) {
        holdAtThisTick(now);
        m_pilotHasEnded = true;
        return;
    }
    m_timeline.step();
    m_schedule.advance(now, gap());
    if (!game().isPlaying())
        endAttempt(now);
    else if (movesOnlyOnKey())
        m_schedule.stop();
}

void PlaySession::endAttempt(Time now) {
    const bool won = game().state() == GameState::Won;
    if (won && m_levelIndex + 1 < m_pack.levelCount()) {
        m_bankedApples += game().score();
        loadLevel(m_levelIndex + 1);
        m_phase = Phase::Banner;
        m_schedule.restart(now, bannerTime);
    } else if (!won && !m_staging && game().level().rules.onCrash == OnCrash::Restart) {
        m_phase = Phase::Frozen;
        m_schedule.restart(now, freezeTime);
    } else {
        m_phase = won ? Phase::Finished : Phase::Crashed;
        m_schedule.stop();
    }
}

} // namespace garden
