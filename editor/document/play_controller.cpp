#include "editor/document/play_controller.h"

#include "core/doctor/rival.h"
#include "editor/base/words/level_messages.h"

#include <QGuiApplication>
#include <QRandomGenerator>

namespace garden {
namespace {

PerPlayer<PlaySession::Rival> rivalsFor(PlayController::Players players) {
    const auto rival = [](Skill skill) -> PlaySession::Rival {
        return [skill](const Game& game, Player player, int seed) {
            return rivalsKey(game, player, skill, seed);
        };
    };
    switch (players) {
    case PlayController::Players::TwoPeople: break;
    case PlayController::Players::AgainstGentle: return {{nullptr, rival(Skill::Gentle)}};
    case PlayController::Players::AgainstSharp: return {{nullptr, rival(Skill::Sharp)}};
    case PlayController::Players::ComputerAlone: return {{rival(Skill::Sharp), rival(Skill::Sharp)}};
    }
    return {};
}

} // namespace

PlaySession::Pilot pilotOfMoves(std::string moves) {
    return [moves = std::move(moves)](const Game& game) {
        return game.tick() < std::ssize(moves) ? headingFromLetter(moves[game.tick()]) : std::nullopt;
    };
}

PlayController::PlayController(PackDocument& document)
    : m_document(document), m_clock([] {
          return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
      }) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &PlayController::wake);
    connect(&document, &PackDocument::wasReset, this, &PlayController::stop);
    connect(&document, &PackDocument::levelChanged, this, &PlayController::followDocument);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state != Qt::ApplicationActive)
            pause();
    });
}

template <typename Action>
void PlayController::act(Action action) {
    if (!m_session || m_blocked)
        return;
    action(*m_session, now());
    armTimer();
    m_document.selectLevel(m_firstLevel + m_session->levelIndex());
    announce();
}

bool PlayController::prepare(Scope scope, std::optional<Demonstration> shown) {
    if (m_session)
        endSession();
    m_document.commitPending();
    m_scope = scope;
    m_firstLevel = scope == Scope::Pack ? 0 : m_document.levelIndex();
    if (m_question && !m_question(levelsInScope())) {
        stop();
        return false;
    }
    m_documentLevelCount = m_document.pack().levelCount();
    m_blocked = false;
    m_shown = std::move(shown);
    m_isWatching = false;
    m_startTime = now();
    Pack pack = packInScope();
    for (int index = 0; index < pack.levelCount(); ++index) {
        if (isBroken(*pack.levels[index])) {
            m_document.selectLevel(m_firstLevel + index);
            stop();
            emit refused(describeBrokenLevel(*pack.levels[index], m_firstLevel + index));
            return false;
        }
    }
    m_session.emplace(
        std::move(pack), [this] { return nextSeed(); }, m_options);
    m_session->setRivals(rivalsFor(m_players), now());
    m_session->setRoundsWon(m_keptRounds.value_or(PerPlayer<int>()));
    return true;
}

void PlayController::play(Scope scope, PlaySession::Pilot pilot) {
    if (!prepare(scope))
        return;
    m_session->setPilot(std::move(pilot));
    act([scope](PlaySession& session, Time time) {
        if (scope == Scope::Level)
            session.proceed(time);
    });
}

void PlayController::watchRound() {
    if (!prepare(Scope::Level))
        return;
    m_isWatching = true;
    m_session->setRivals(rivalsFor(Players::ComputerAlone), now());
    act([](PlaySession& session, Time time) { session.proceed(time); });
}

void PlayController::show(const Demonstration& demonstration) {
    if (!prepare(Scope::Level, demonstration))
        return;
    m_session->stage(demonstration.staging);
    m_session->setPilot(pilotOfMoves(demonstration.staging.moves + demonstration.moves));
    act([](PlaySession& session, Time time) { session.proceed(time); });
}

void PlayController::showAgain() {
    if (!shownTrap())
        return;
    seek(static_cast<int>(m_shown->staging.moves.size()));
    proceed();
}

void PlayController::stop() {
    m_options.clock.kind = Clock().kind;
    endSession();
}

void PlayController::endSession() {
    if (m_session && m_keptRounds && !m_isWatching)
        m_keptRounds = m_session->roundsWonOnLeaving();
    m_session.reset();
    m_timer.stop();
    announce();
}

void PlayController::proceed() {
    m_document.commitPending();
    act([](PlaySession& session, Time time) { session.proceed(time); });
}

void PlayController::moveOn() {
    act([](PlaySession& session, Time time) { session.moveOn(time); });
}

void PlayController::steer(Heading key, Player keys) {
    act([key, keys](PlaySession& session, Time time) { session.steer(key, time, keys); });
}

void PlayController::takeBack() {
    m_document.commitPending();
    act([](PlaySession& session, Time time) { session.takeBack(time); });
}

void PlayController::pause() {
    act([](PlaySession& session, Time time) { session.pause(time); });
}

void PlayController::togglePause() {
    m_document.commitPending();
    act([](PlaySession& session, Time time) {
        if (session.isPaused())
            session.resume(time);
        else if (session.phase() == PlaySession::Phase::Crashed ||
                 session.phase() == PlaySession::Phase::RoundOver ||
                 session.phase() == PlaySession::Phase::Solved)
            session.seek(session.game().tick(), time);
        else
            session.pause(time);
    });
}

void PlayController::seek(int tick) {
    act([tick](PlaySession& session, Time time) { session.seek(tick, time); });
}

void PlayController::stepBack(int ticks) {
    if (m_session)
        seek(m_session->game().tick() - ticks);
}

void PlayController::stepForward() {
    act([](PlaySession& session, Time time) { session.stepForward(time); });
}

void PlayController::applyOptions() {
    if (m_session) {
        m_session->setOptions(m_options, now());
        armTimer();
    }
    announce();
}

void PlayController::setPlayers(Players players) {
    m_players = players;
    keepCountOfRounds(m_keptRounds.has_value());
    m_isWatching = false;
    if (m_session)
        m_session->setRivals(rivalsFor(players), now());
    act([](PlaySession& session, Time time) {
        if (session.game().isForTwo())
            session.resume(time);
    });
    announce();
}

void PlayController::setFixedSeed(std::optional<int> seed) {
    m_fixedSeed = seed;
    if (m_session && seed && seed != m_session->timeline().seed())
        m_session->startOver(now());
    announce();
}

void PlayController::wake() {
    if (m_session && m_session->wakeTime() > now())
        armTimer();
    else
        act([](PlaySession& session, Time time) { session.wake(time); });
}

bool PlayController::isTickNear() const {
    return m_session && m_session->wakeTime().value_or(Time::max()) < now() + std::chrono::milliseconds(5);
}

LevelChoice PlayController::levelsInScope() const {
    return m_scope == Scope::Pack ? LevelChoice() : LevelChoice(m_firstLevel);
}

Pack PlayController::packInScope() const {
    Pack pack = levelsInScope().from(m_document.packWithPending());
    // The story belongs to the whole pack. A space that was left in its field is no story.
    for (std::string* story : {&pack.opening, &pack.ending})
        *story = m_scope == Scope::Pack ? toQString(*story).trimmed().toStdString() : "";
    if (SharedLevel& level = pack.levels.front(); m_shown && level->isForTwo())
        level = aloneIn(*level, m_shown->player);
    return pack;
}

void PlayController::followDocument() {
    if (!m_session)
        return;
    if (m_document.levelIndex() != m_firstLevel + m_session->levelIndex() ||
        m_document.pack().levelCount() != m_documentLevelCount) {
        stop();
        return;
    }
    Pack pack = packInScope();
    if (!m_blocked && pack == m_session->pack())
        return;
    const auto isPlayable = [](const SharedLevel& level, const SharedLevel& played) {
        return level.identity() == played.identity() || !isBroken(*level);
    };
    m_blocked = !std::ranges::equal(pack.levels, m_session->pack().levels, isPlayable);
    if (!m_blocked)
        m_session->changePack(std::move(pack), now());
    else if (!m_session->isPaused())
        m_session->seek(m_session->game().tick(), now());
    armTimer();
    announce();
}

void PlayController::announce() {
    m_document.setLocked(isActive() && !isPaused());
    emit changed();
}

void PlayController::armTimer() {
    // QTimer counts whole milliseconds. Rounding down wakes early, and wake() then waits out the rest.
    if (const std::optional<Time> deadline = m_session->wakeTime())
        m_timer.start(
            std::chrono::floor<std::chrono::milliseconds>(std::max(*deadline - now(), Time::zero())));
    else
        m_timer.stop();
}

int PlayController::nextSeed() const {
    return m_fixedSeed.value_or(QRandomGenerator::global()->bounded(limits::seed.highest) + 1);
}

} // namespace garden
