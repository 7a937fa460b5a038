#pragma once

#include "core/doctor/demonstration.h"
#include "core/game/play_session.h"
#include "editor/document/pack_document.h"

#include <QTimer>

namespace garden {

/// A pilot that makes these moves, from the first tick on.
PlaySession::Pilot pilotOfMoves(std::string moves);

/// Runs a PlaySession of the document's levels on a real timer. Playing never changes a level, but an
/// edit to the level being played replays the game on it. It locks the document except in a pause.
class PlayController : public QObject {
    Q_OBJECT
public:
    enum class Scope { Level, Pack };
    /// Who plays a level for two. One person has the first snake.
    enum class Players { TwoPeople, AgainstGentle, AgainstSharp, ComputerAlone };

    explicit PlayController(PackDocument& document);

    /// Starts, or emits refused() and selects the broken level.
    void play(Scope scope, PlaySession::Pilot pilot = nullptr);
    /// Lets the computer play the selected level against itself, whoever usually plays.
    void watchRound();
    /// Plays the selected level as the demonstration says, until the player steers.
    void show(const Demonstration& demonstration);
    /// The demonstration that is being shown, from its beginning.
    void showAgain();
    void stop();
    /// Asked before play starts, with the levels to be played. False calls it off.
    void setQuestion(std::function<bool(const LevelChoice&)> question) { m_question = std::move(question); }

    /// Null while editing.
    const PlaySession* session() const { return m_session ? &*m_session : nullptr; }
    bool isActive() const { return m_session.has_value(); }
    bool isPaused() const { return m_session && m_session->isPaused(); }
    /// An edit has left the level broken. The session holds the last game that could be played.
    bool isBlocked() const { return m_session && m_blocked; }
    /// The trap that is being shown, also once the player has taken over.
    std::optional<Finding::Code> shownTrap() const {
        return m_session && m_shown ? std::optional(m_shown->trap) : std::nullopt;
    }
    /// Whether what is shown is the tempting way that loses a fair puzzle.
    bool showsMistake() const { return m_session && m_shown && m_shown->isMistake; }
    /// On a level for two, whose start the trap is shown from.
    std::optional<Player> shownFrom() const {
        return shownTrap() && m_document.level().isForTwo() ? std::optional(m_shown->player) : std::nullopt;
    }
    /// Whether the board shows two snakes: the game's, or while editing the selected level's.
    bool isForTwo() const { return m_session ? m_session->game().isForTwo() : m_document.level().isForTwo(); }
    Scope scope() const { return m_scope; }

    // These do nothing while editing, or while play is blocked.
    void proceed();
    void moveOn();
    /// As PlaySession::steer().
    void steer(Heading key, Player keys = Player::First);
    void takeBack();
    void pause();
    void togglePause();
    void seek(int tick);
    void stepBack(int ticks = 1);
    void stepForward();

    PlayOptions options() const { return m_options; }
    /// A faulty clock lasts until stop(). The other options stay.
    template <typename Value>
    void setOption(Value PlayOptions::*option, std::type_identity_t<Value> value) {
        m_options.*option = value;
        applyOptions();
    }
    Players players() const { return m_session && m_isWatching ? Players::ComputerAlone : m_players; }
    /// A round that is under way starts over.
    void setPlayers(Players players);
    /// While this is on, the rounds won are counted on from one play to the next, as a class on a projector
    /// expects.
    void keepCountOfRounds(bool keeps) {
        m_keptRounds = keeps ? std::optional(PerPlayer<int>()) : std::nullopt;
    }
    /// None gives each attempt a random seed. Another seed starts the attempt over.
    std::optional<int> fixedSeed() const { return m_fixedSeed; }
    void setFixedSeed(std::optional<int> seed);

    /// The steady clock, unless a test puts in its own and calls wake() itself.
    Time now() const { return m_clock(); }
    /// When play() was called: the zero of the lesson's timer.
    Time startTime() const { return m_startTime; }
    void setClock(std::function<Time()> clock) { m_clock = std::move(clock); }
    void wake();
    /// A frame that was drawn now could make the next tick late.
    bool isTickNear() const;

signals:
    void changed();
    void refused(const QString& reason);

private:
    template <typename Action>
    void act(Action action);
    /// Makes the session, unless play is called off or refused.
    bool prepare(Scope scope, std::optional<Demonstration> shown = std::nullopt);
    LevelChoice levelsInScope() const;
    /// A trap is shown with one snake.
    Pack packInScope() const;
    void endSession();
    void applyOptions();
    void followDocument();
    void announce();
    void armTimer();
    int nextSeed() const;

    PackDocument& m_document;
    std::optional<PlaySession> m_session;
    Scope m_scope = Scope::Level;
    /// The document's index of the session's first level.
    int m_firstLevel = 0;
    int m_documentLevelCount = 0;
    bool m_blocked = false;
    std::optional<Demonstration> m_shown;
    std::function<bool(const LevelChoice&)> m_question;
    PlayOptions m_options;
    Players m_players = Players::TwoPeople;
    bool m_isWatching = false;
    std::optional<PerPlayer<int>> m_keptRounds;
    std::optional<int> m_fixedSeed;
    std::function<Time()> m_clock;
    Time m_startTime{};
    QTimer m_timer;
};

} // namespace garden
