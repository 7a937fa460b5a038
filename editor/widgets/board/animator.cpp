#include "editor/widgets/board/animator.h"

namespace garden {

Animator::Animator(const Workspace& workspace, BoardView& board)
    : QObject(&board), m_workspace(workspace), m_board(board) {
    m_frames.setInterval(16);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        if (!m_workspace.play.isTickNear())
            showFrame();
    });
    connect(&workspace.play, &PlayController::changed, this, &Animator::followPlay);
    connect(&workspace.view, &ViewState::changed, this, &Animator::followPlay);
}

void Animator::followPlay() {
    const PlaySession* session = m_workspace.play.session();
    const std::optional<Seen> before = m_seen;
    m_seen = session != nullptr ? std::optional(Seen{session->game().tick(), session->game().score()})
                                : std::nullopt;
    const bool isSmooth = session != nullptr && before && m_workspace.view->smoothPlay &&
                          !session->isPaused() && !session->movesOnlyOnKey();
    if (isSmooth && m_seen->tick == before->tick + 1) {
        startTick(*session, m_seen->score > before->score);
    } else if (!isSmooth || m_seen->tick != before->tick) {
        m_glide.reset();
        m_flourish.reset();
    }
    showFrame();
}

void Animator::startTick(const PlaySession& session, bool hasEaten) {
    const Game& game = session.game();
    const Time now = m_workspace.play.now();
    const bool hasCrashed = game.state() == GameState::Crashed;
    m_glide.reset();
    if (!hasCrashed)
        m_glide = {now, session.wakeTime().value_or(now + session.gap()) - now, hasEaten};
    if (hasCrashed || hasEaten) {
        m_flourish = hasCrashed ? Flourish{Flourish::Kind::Crash, crashCell(game)}
                                : Flourish{Flourish::Kind::Eating, game.head()};
        m_flourishStart = now;
    }
    m_frames.start();
}

void Animator::showFrame() {
    constexpr std::chrono::duration<double> flourishTime(0.45);
    const Time now = m_workspace.play.now();
    if (m_glide && now >= m_glide->start + m_glide->length)
        m_glide.reset();
    if (m_flourish && now >= m_flourishStart + flourishTime)
        m_flourish.reset();

    Motion motion;
    if (m_glide) {
        motion.setGlide(m_workspace.play.session()->game(), m_glide->hasEaten,
                        (now - m_glide->start) / std::chrono::duration<double>(m_glide->length));
    }
    if (m_flourish)
        motion.setFlourish({m_flourish->kind, m_flourish->cell, (now - m_flourishStart) / flourishTime});
    if (motion.isStill())
        m_frames.stop();
    m_board.setMotion(std::move(motion));
}

} // namespace garden
