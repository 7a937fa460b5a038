#include "core/game/play_session.h"

namespace garden {
namespace {

constexpr Time bannerTime = std::chrono::seconds(1);
constexpr Time freezeTime = std::chrono::seconds(1);
constexpr Time lookingTime = std::chrono::seconds(1);
/// A class cannot follow a staged game that is any faster.
constexpr Time showingGap = std::chrono::milliseconds(200);

PerPlayer<int> withWinnerOf(const Game& game, PerPlayer<int> won) {
    if (const std::optional<Player> winner = game.winner())
        ++won[*winner];
    return won;
}

} // namespace

PlaySession::PlaySession(Pack pack, SeedSource seeds, PlayOptions options)
    : m_pack(std::move(pack)), m_seeds(std::move(seeds)), m_options(options),
      m_timeline(*m_pack.levels.front(), m_seeds()) {
    m_schedule.setClock(options.clock, Time::zero(), gap());
}

void PlaySession::proceed(Time now) {
    const Phase before = m_phase;
    const bool triesAgain = before == Phase::Crashed || before == Phase::RoundOver ||
                            before == Phase::Solved || (m_staging && isPausedByPilot());
    resume(now);
    if (before == Phase::Title) {
        startClock(now);
    } else if (triesAgain) {
        loadLevel(m_levelIndex);
        startClock(now);
    } else if (before == Phase::Finished) {
        m_bankedApples = 0;
        loadLevel(0);
        m_bankedRounds = {};
        if (m_pack.opening.empty())
            startClock(now);
        else
            m_phase = Phase::Title;
    }
}

void PlaySession::moveOn(Time now) {
    if (!canMoveOn())
        return;
    resume(now);
    if (isLastLevel())
        m_phase = Phase::Finished;
    else
        enterNextLevel(now);
}

void PlaySession::steer(Heading key, Time now, Player keys) {
    const std::vector<Player> steering = people();
    // With no clock to get ready for, a move need not wait for the banner to go.
    if (m_phase == Phase::Banner && movesOnlyWhenSteered() && !isPaused())
        startClock(now);
    if (isPaused() || steering.empty() || (m_phase != Phase::Running && m_phase != Phase::WaitingForKey))
        return;
    const Player player = steering.size() == 1 ? steering.front() : keys;
    m_pilot = nullptr;
    if (movesOnlyWhenSteered())
        m_schedule.stop();
    // Whoever waits for the other may fidget, so only the latest key counts.
    if ((m_phase == Phase::WaitingForKey || movesOnlyWhenSteered()) && game().isForTwo())
        m_timeline.dropTurns(player);
    const bool turned = m_timeline.turn(key, player);
    if (!turned && key != game().snake(player).heading())
        return;
    m_hasPressedKey[player] = true;
    if (!awaited().empty())
        return;
    if (m_phase == Phase::WaitingForKey) {
        m_phase = Phase::Running;
        waitFullGap(now);
    }
    if (movesOnlyWhenSteered() || (turned && game().level().turning() == Turning::AtOnce)) {
        m_schedule.restart(now, Time::zero());
        tick(now);
    }
}

void PlaySession::takeBack(Time now) {
    if (!canTakeBack())
        return;
    m_timeline.takeBack();
    holdAtThisTick(now);
    resume(now);
}

bool PlaySession::movesOnlyWhenSteered() const {
    return (m_options.onlyWhenSteered || game().level().turning() == Turning::OnlyWhenSteered) && !m_pilot &&
           !people().empty();
}

bool PlaySession::canTakeBack() const {
    return movesOnlyWhenSteered() && game().tick() > 0 &&
           (game().state() != GameState::Won || game().isForTwo());
}

std::vector<Player> PlaySession::people() const {
    std::vector<Player> found;
    for (const Player player : game().level().players()) {
        if (!game().isForTwo() || !m_rivals[player])
            found.push_back(player);
    }
    return found;
}

std::vector<Player> PlaySession::awaited() const {
    if (m_phase != Phase::WaitingForKey && !movesOnlyWhenSteered())
        return {};
    std::vector<Player> waiting = people();
    std::erase_if(waiting, [this](Player player) { return m_hasPressedKey[player]; });
    return waiting;
}

bool PlaySession::canMoveOn() const {
    // After a pack's last puzzle comes the card for the whole pack. An ending needs that card in any case.
    const bool hasEnding = !m_pack.ending.empty();
    if (m_phase == Phase::Solved)
        return m_pack.levelCount() > 1 || hasEnding;
    return m_phase != Phase::Finished && game().isForTwo() && !game().isPlaying() &&
           (!isLastLevel() || hasEnding);
}

bool PlaySession::canPause() const {
    return !isPaused() && m_phase != Phase::Title && m_phase != Phase::Crashed &&
           m_phase != Phase::Finished && m_phase != Phase::RoundOver && m_phase != Phase::Solved;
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
    if (game().tick() < m_timeline.lastTick()) {
        m_timeline.seek(game().tick() + 1);
    } else if (game().isPlaying() && askPilot()) {
        askRivals();
        m_timeline.step();
    }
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

void PlaySession::setRivals(PerPlayer<Rival> rivals, Time now) {
    m_rivals = std::move(rivals);
    if (game().isForTwo()) {
        loadLevel(m_levelIndex);
        if (m_phase != Phase::Title)
            holdAtThisTick(now);
    }
    m_bankedRounds = {};
}

void PlaySession::stage(Staging staging) {
    m_staging = std::move(staging);
    loadLevel(m_levelIndex);
}

void PlaySession::setOptions(PlayOptions options, Time now) {
    const bool speedChanges = options.speedPercent != m_options.speedPercent ||
                              options.onlyWhenSteered != m_options.onlyWhenSteered;
    m_options = options;
    m_hasSteered = m_hasSteered && movesOnlyWhenSteered();
    m_schedule.setClock(options.clock, now, gap());
    if (speedChanges && m_phase == Phase::Running)
        waitFullGap(now);
}

int PlaySession::totalApples() const {
    return m_bankedApples + (game().isForTwo() || game().hasCrashed() ? 0 : game().score());
}

PerPlayer<int> PlaySession::roundsWon() const {
    return withWinnerOf(game(), m_bankedRounds);
}

PerPlayer<int> PlaySession::roundsWonOnLeaving() const {
    return withWinnerOf(m_timeline.gameAt(m_timeline.lastTick()), m_bankedRounds);
}

Time PlaySession::gap() const {
    const Time least = m_staging && m_pilot ? showingGap : Time::zero();
    const Time own = std::max<Time>(std::chrono::milliseconds(game().gapMs()), least);
    return own * 100 / m_options.speedPercent;
}

void PlaySession::loadLevel(int index) {
    m_bankedRounds = roundsWonOnLeaving();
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
    m_hasSteered = false;
}

void PlaySession::startClock(Time now) {
    const bool isAtStage = m_staging && game().tick() == std::ssize(m_staging->moves);
    const bool wantsKey =
        !movesOnlyWhenSteered() && (m_staging || (game().level().rules.waitForKey && game().tick() == 0));
    for (const Snake& snake : game().snakes())
        m_hasPressedKey[snake.player()] = !snake.waitingTurns().empty();
    m_phase = Phase::WaitingForKey;
    if (!wantsKey || m_pilot || awaited().empty())
        m_phase = Phase::Running;
    if (isAtStage && m_pilot)
        m_schedule.restart(now, lookingTime + gap());
    else
        waitFullGap(now);
}

void PlaySession::waitFullGap(Time now) {
    if (m_phase == Phase::Running && !movesOnlyWhenSteered())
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
        return;
    }
    if (game().isForTwo())
        m_phase = Phase::RoundOver;
    else
        m_phase = game().hasCrashed() ? Phase::Crashed : Phase::Won;
    m_schedule.stop();
}

void PlaySession::enterNextLevel(Time now) {
    m_bankedApples = totalApples();
    loadLevel(m_levelIndex + 1);
    m_phase = Phase::Banner;
    m_schedule.restart(now, bannerTime);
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

void PlaySession::askRivals() {
    for (const Player player : bothPlayers) {
        if (game().isForTwo() && m_rivals[player])
            m_timeline.turn(m_rivals[player](game(), player, m_timeline.seed()), player);
    }
}

/// Once for each tick, so that a player who resumes may still crash.
bool PlaySession::warnsOfCrash() {
    if (!m_options.pauseBeforeCrash || m_pilot || m_warnedTick == game().tick())
        return false;
    Game next = game();
    next.step();
    return std::ranges::any_of(people(),
                               [&](Player player) { return next.snake(player).crashCause().has_value(); });
}

void PlaySession::tick(Time now) {
    askRivals();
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
    m_hasPressedKey = {};
    m_hasSteered = movesOnlyWhenSteered();
    m_schedule.advance(now, gap());
    if (!game().isPlaying())
        endAttempt(now);
    else if (movesOnlyWhenSteered())
        m_schedule.stop();
}

void PlaySession::endAttempt(Time now) {
    const bool crashed = game().hasCrashed();
    if (crashed && !m_staging && game().level().rules.onCrash == OnCrash::Restart) {
        m_phase = Phase::Frozen;
        m_schedule.restart(now, freezeTime);
    } else if (game().isForTwo()) {
        m_phase = Phase::RoundOver;
        m_schedule.stop();
    } else if (!crashed && game().level().isPuzzle()) {
        m_phase = Phase::Solved;
        m_schedule.stop();
    } else if (!crashed && !isLastLevel()) {
        enterNextLevel(now);
    } else {
        m_phase = crashed ? Phase::Crashed : Phase::Finished;
        m_schedule.stop();
    }
}

} // namespace garden
