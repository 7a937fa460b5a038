#include "editor/ui/board/animator.h"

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
    m_seen.reset();
    if (session != nullptr) {
        m_seen = {session->game().tick(), {}};
        for (const Snake& snake : session->game().snakes())
            m_seen->scores[snake.player()] = snake.score();
    }
    const bool isSmooth = session != nullptr && before && m_workspace.view->smoothPlay &&
                          !session->isPaused() && !session->movesOnlyWhenSteered();
    if (isSmooth && m_seen->tick == before->tick + 1) {
        startTick(*session, *before);
    } else if (!isSmooth || m_seen->tick != before->tick) {
        m_glide.reset();
        m_flourishes.clear();
    }
    showFrame();
}

void Animator::startTick(const PlaySession& session, const Seen& before) {
    const Game& game = session.game();
    const Time now = m_workspace.play.now();
    PerPlayer<bool> hasEaten;
    std::vector<Flourish> flourishes;
    for (const Snake& snake : game.snakes()) {
        hasEaten[snake.player()] = snake.score() > before.scores[snake.player()];
        if (snake.crashCause())
            flourishes.push_back({Flourish::Kind::Crash, aimedCell(game.level(), snake)});
        else if (hasEaten[snake.player()])
            flourishes.push_back({Flourish::Kind::Eating, snake.head()});
    }
    m_glide.reset();
    if (!game.hasCrashed())
        m_glide = {now, session.wakeTime().value_or(now + session.gap()) - now, hasEaten};
    if (!flourishes.empty()) {
        m_flourishes = std::move(flourishes);
        m_flourishStart = now;
    }
    m_frames.start();
}

void Animator::showFrame() {
    constexpr std::chrono::duration<double> flourishTime(0.45);
    const Time now = m_workspace.play.now();
    if (m_glide && now >= m_glide->start + m_glide->length)
        m_glide.reset();
    if (now >= m_flourishStart + flourishTime)
        m_flourishes.clear();

    Motion motion;
    if (m_glide) {
        const Game& game = m_workspace.play.session()->game();
        const double share = (now - m_glide->start) / std::chrono::duration<double>(m_glide->length);
        for (const Snake& snake : game.snakes())
            motion.addGlide(game.level(), snake, m_glide->hasEaten[snake.player()], share);
    }
    for (const Flourish& flourish : m_flourishes)
        motion.addFlourish({flourish.kind, flourish.cell, (now - m_flourishStart) / flourishTime});
    if (motion.isStill())
        m_frames.stop();
    m_board.setMotion(std::move(motion));
}

} // namespace garden
