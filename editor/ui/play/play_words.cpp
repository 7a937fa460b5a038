#include "editor/ui/play/play_words.h"

#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"

namespace garden {

PlayWords::PlayWords(const Workspace& workspace)
    : m_document(workspace.document), m_diagnosis(workspace.doctor.current()), m_view(workspace.view),
      m_play(workspace.play), m_session(*m_play.session()) {}

QString PlayWords::withKeys(const QString& words, const QString& keys) const {
    return m_view->projector ? words : (words + ' ' + keys).trimmed();
}

QString PlayWords::pilotsLine() const {
    const std::optional<Finding::Code> trap = m_play.shownTrap();
    if (m_play.shownFrom() == Player::Second)
        return tr("This snake tries it alone, from Orange's start. Steer to take over.");
    if (m_play.showsMistake())
        return tr("This snake takes a quickest way to each number. Steer to take over.");
    if (trap == Finding::Code::UneatableApple)
        return tr("How far can the snake get? Steer to take over.");
    if (!trap)
        return tr("The autopilot is playing. Steer to take over.");
    if (trap == Finding::Code::DeadEnd)
        return tr("What if food lands in the dead end? Steer to take over.");
    if (trap == Finding::Code::TooTight)
        return tr("The snake has grown. What if food lands in the pocket? Steer to take over.");
    return tr("What if food lands out of reach? Steer to take over.");
}

bool PlayWords::hasShownTrap() const {
    const bool pilotCrashed =
        m_session.hasPilot() && !m_session.isPaused() && m_session.phase() == PlaySession::Phase::Crashed;
    return m_play.shownTrap() && !m_play.isBlocked() && (pilotCrashed || m_session.isPausedByPilot());
}

PlayCardWords PlayWords::lessonOfTrap() const {
    const auto lesson = [this](const QString& headline, const QString& detail) {
        return PlayCardWords{headline, withKeys(detail, tr("Esc edits.")), tr("Try It Yourself")};
    };
    if (m_play.shownTrap() == Finding::Code::UneatableApple) {
        const int eaten = m_session.game().score();
        return lesson(tr("Stuck!"),
                      m_play.showsMistake()
                          //: %1 is the number on a puzzle's apple or mouse.
                          ? tr("That quick way left no way to number %1. Another way wins.").arg(eaten + 1)
                          : tr("There is no way to number %1.").arg(eaten + 1));
    }
    if (m_play.shownTrap() == Finding::Code::DeadEnd)
        return lesson(tr("Stuck!"), tr("A snake cannot back out of a dead end."));
    if (m_play.shownTrap() == Finding::Code::TooTight)
        return lesson(tr("Stuck!"), tr("The snake is too long to turn round in there."));
    if (!m_session.game().isPlaying())
        return lesson(tr("Out of reach!"), tr("The snake has no room to turn back for that food."));
    return lesson(tr("Out of reach!"), tr("The snake can never get to that food."));
}

QString PlayWords::strip() const {
    if (m_play.isBlocked())
        return tr("Fix this to play on. %1").arg(describeProblems(m_document.level()));
    if (m_session.hasPilot() && !m_session.isPaused() && m_session.game().isPlaying())
        return pilotsLine();
    if (!m_session.isPaused() && m_session.phase() == PlaySession::Phase::Running &&
        m_session.movesOnlyWhenSteered())
        return steeredLine();
    if (!m_session.isPaused() || hasShownTrap())
        return {};
    if (m_session.isPausedBeforeCrash())
        return withKeys(tr("Paused just before a crash."), tr("Press P, then steer."));
    if (m_session.game().isForTwo() && !m_session.game().isPlaying())
        return explainResult(m_session.game());
    if (m_session.game().hasCrashed())
        return withKeys(describeCrash(*m_session.game().snake().crashCause()), keysAfterCrash());
    if (m_document.isLocked())
        return withKeys(tr("Paused. You can rewind."), tr("P or Space plays on."));
    return withKeys(tr("Paused. You can paint, or rewind."), tr("P or Space plays on."));
}

PlayCardWords PlayWords::card() const {
    using Phase = PlaySession::Phase;
    const Game& game = m_session.game();
    if (hasShownTrap())
        return lessonOfTrap();
    if (m_session.isPaused())
        return {};
    switch (m_session.phase()) {
    case Phase::Title:
        return {.headline = packTitle(m_session.pack()),
                .detail = withKeys(steeringLine(), tr("Space starts.")),
                .button = tr("Start"),
                .story = toQString(m_session.pack().opening)};
    case Phase::Banner:
        return {tr("Level %1!").arg(m_session.levelIndex() + 1), toQString(game.level().name), {}};
    case Phase::WaitingForKey: return {tr("Ready?"), waitingLine(), {}};
    case Phase::Running:
    case Phase::Won: return {};
    case Phase::Frozen:
        if (game.isForTwo())
            return endOfRound();
        return {describeCrash(*game.snake().crashCause()), tr("Starting again…"), {}};
    case Phase::Crashed:
        return {describeCrash(*game.snake().crashCause()), withKeys({}, keysAfterCrash()), tr("Try Again")};
    case Phase::RoundOver: return endOfRound();
    case Phase::Solved: return endOfPuzzle();
    case Phase::Finished: return endOfPack();
    }
    return {};
}

QString PlayWords::steeringLine() const {
    if (m_session.people().empty())
        return tr("The computer steers both snakes.");
    const bool areTwo =
        m_session.pack().hasLevelForTwo() && m_play.players() == PlayController::Players::TwoPeople;
    return areTwo ? tr("Blue steers with the arrows, and Orange with W A S D.")
                  : tr("Steer with the arrows.");
}

QString PlayWords::steeredLine() const {
    if (m_session.people().size() == 2) {
        const std::vector<Player> awaited = m_session.awaited();
        return awaited.size() == 1
                   ? tr("%1 has chosen. Now %2!")
                         .arg(snakeName(otherThan(awaited.front())), snakeName(awaited.front()))
                   : tr("Each player chooses a move.");
    }
    // After the first move the header says it, and leaves the whole board in view.
    return m_session.hasSteered()
               ? QString()
               : withKeys(tr("The snake moves only when you steer."), tr("Backspace takes a move back."));
}

QString PlayWords::keysAfterCrash() const {
    return m_session.movesOnlyWhenSteered() ? tr("Space tries again. Backspace takes a move back.")
                                            : tr("Space tries again. Backspace goes back five ticks.");
}

QString PlayWords::waitingLine() const {
    const std::vector<Player> awaited = m_session.awaited();
    if (m_session.people().size() == 1) {
        const QString line =
            m_view->projector ? tr("Steer to set off.") : tr("Press an arrow key to set off.");
        return m_session.game().isForTwo() ? tr("You are Blue. %1").arg(line) : line;
    }
    if (awaited.size() == 2) {
        return m_view->projector
                   ? tr("Both steer to set off. Orange's keys are W A S D.")
                   : tr("Each presses a key to set off: Blue an arrow, and Orange W, A, S or D.");
    }
    return awaited.front() == Player::First
               ? withKeys(tr("Orange is ready. Now Blue!"), tr("Press an arrow key."))
               : withKeys(tr("Blue is ready. Now Orange!"), tr("Press W, A, S or D."));
}

PlayCardWords PlayWords::endOfRound() const {
    const Game& game = m_session.game();
    const bool restarts = m_session.phase() == PlaySession::Phase::Frozen;
    const QString keys =
        m_session.canMoveOn() ? tr("Space goes again. Enter goes on.") : tr("Space goes again.");
    return {.headline = describeWinner(game.winner()),
            .detail = restarts ? describeRoundsWon(m_session.roundsWon()) + ' ' + tr("Starting again…")
                               : withKeys(describeRoundsWon(m_session.roundsWon()), keys),
            .button = restarts ? QString() : tr("Go Again"),
            .reason = explainResult(game)};
}

PlayCardWords PlayWords::endOfPack() const {
    const Game& game = m_session.game();
    const Pack& pack = m_session.pack();
    PlayCardWords words{.button = tr("Play Again"), .story = toQString(pack.ending)};
    if (game.isForTwo()) {
        words.headline = tr("The end");
        words.detail = withKeys(describeRoundsWon(m_session.roundsWon()), tr("Esc stops."));
        return words;
    }
    QStringList sentences{eatenInAll(pack).arg(m_session.totalApples())};
    if (game.score() != game.level().goal())
        sentences.prepend(tr("The garden is full."));
    words.headline = pack.levelCount() == 1 ? tr("You won!") : tr("You won every level!");
    words.detail = withKeys(sentences.join(' '), tr("Esc stops."));
    return words;
}

PlayCardWords PlayWords::endOfPuzzle() const {
    const int moves = m_session.game().tick();
    const std::optional<Par> par = m_diagnosis != nullptr ? m_diagnosis->par() : std::nullopt;
    const QString result =
        par ? tr("%1 · %2").arg(describeMoves(moves), describePar(*par)) : describeMoves(moves);
    const QString keys =
        m_session.canMoveOn() ? tr("Space tries again. Enter goes on.") : tr("Space tries again.");
    PlayCardWords words{tr("Solved!"), m_view->projector ? QString() : keys, tr("Try Again"), result};
    // The stars wait for the par.
    if (m_diagnosis != nullptr) {
        words.stars = starsFor(moves, par);
        words.starsShown = par ? mostStars : 1;
    }
    return words;
}

} // namespace garden
