#include "editor/widgets/play/play_card.h"

#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/board/board_view.h"
#include "editor/widgets/common/controls.h"

#include <QEvent>
#include <QVBoxLayout>

namespace garden {

PlayCard::PlayCard(Workspace& workspace, BoardView& board)
    : QFrame(&board), m_document(workspace.document), m_view(workspace.view), m_play(workspace.play),
      m_board(board), m_strip(wrappingLabel({}, "strip")), m_headline(wrappingLabel({}, "headline")),
      m_detail(wrappingLabel({}, "muted")), m_button(quietButton({}, "proceed", "primary")),
      m_again(quietButton(tr("Watch Again"), "watchAgain")) {
    setObjectName("playCard");
    setAttribute(Qt::WA_NoMousePropagation);
    m_headline->setObjectName("cardHeadline");
    m_button->setFocusPolicy(Qt::NoFocus);
    m_again->setFocusPolicy(Qt::NoFocus);
    m_strip->setParent(&board);
    m_strip->setObjectName("playStrip");
    m_strip->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_strip->setAlignment(Qt::AlignCenter);
    m_strip->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 12, 20, 14);
    for (QLabel* label : {m_headline, m_detail}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_again);
    buttons->addWidget(m_button);
    buttons->addStretch();
    layout->addLayout(buttons);

    connect(m_button, &QPushButton::clicked, &m_play, &PlayController::proceed);
    connect(m_again, &QPushButton::clicked, &m_play, &PlayController::showAgain);
    connect(&m_play, &PlayController::changed, this, &PlayCard::refresh);
    connect(&workspace.view, &ViewState::changed, this, &PlayCard::refresh);
    board.installEventFilter(this);
    hide();
}

bool PlayCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        refresh();
    return false;
}

QString PlayCard::withKeys(const QString& words, const QString& keys) const {
    return m_view->projector ? words : (words + ' ' + keys).trimmed();
}

QString PlayCard::pilotsLine() const {
    const std::optional<Finding::Code> trap = m_play.shownTrap();
    if (!trap)
        return tr("The autopilot is playing. Steer to take over.");
    if (trap == Finding::Code::DeadEnd)
        return tr("What if an apple lands in the dead end? Steer to take over.");
    if (trap == Finding::Code::TooTight)
        return tr("The snake has grown. What if an apple lands in the pocket? Steer to take over.");
    return tr("What if an apple lands out of reach? Steer to take over.");
}

bool PlayCard::hasShownTrap(const PlaySession& session) const {
    const bool pilotCrashed =
        session.hasPilot() && !session.isPaused() && session.phase() == PlaySession::Phase::Crashed;
    return m_play.shownTrap() && !m_play.isBlocked() && (pilotCrashed || session.isPausedByPilot());
}

PlayCard::Words PlayCard::lessonOfTrap() const {
    const auto lesson = [this](const QString& headline, const QString& detail) {
        return Words{headline, withKeys(detail, tr("Esc edits.")), tr("Try It Yourself")};
    };
    if (m_play.shownTrap() == Finding::Code::DeadEnd)
        return lesson(tr("Stuck!"), tr("A snake cannot back out of a dead end."));
    if (m_play.shownTrap() == Finding::Code::TooTight)
        return lesson(tr("Stuck!"), tr("The snake is too long to turn round in there."));
    if (!m_play.session()->game().isPlaying())
        return lesson(tr("Out of reach!"), tr("The snake has no room to turn back for that apple."));
    return lesson(tr("Out of reach!"), tr("The snake can never get to that apple."));
}

QString PlayCard::strip(const PlaySession& session) const {
    if (m_play.isBlocked())
        return tr("Fix this to play on. %1").arg(describeProblems(m_document.level()));
    if (session.hasPilot() && !session.isPaused() && session.game().isPlaying())
        return pilotsLine();
    if (!session.isPaused() || hasShownTrap(session))
        return {};
    if (session.isPausedBeforeCrash())
        return withKeys(tr("Paused just before a crash."), tr("Press P, then steer."));
    if (session.game().state() == GameState::Crashed)
        return withKeys(describeCrash(session.game().crashCause()),
                        tr("Backspace goes back five ticks. Space tries again."));
    if (m_document.isLocked())
        return withKeys(tr("Paused. You can rewind."), tr("P or Space plays on."));
    return withKeys(tr("Paused. You can paint, or rewind."), tr("P or Space plays on."));
}

PlayCard::Words PlayCard::words(const PlaySession& session) const {
    using Phase = PlaySession::Phase;
    const Game& game = session.game();
    if (hasShownTrap(session))
        return lessonOfTrap();
    if (session.isPaused())
        return {};
    switch (session.phase()) {
    case Phase::Title:
        return {packTitle(session.pack()), withKeys(tr("Steer with the arrows."), tr("Space starts.")),
                tr("Start")};
    case Phase::Banner:
        return {tr("Level %1!").arg(session.levelIndex() + 1), toQString(game.level().name), {}};
    case Phase::WaitingForKey:
        return {tr("Ready?"),
                m_view->projector ? tr("Steer to set off.") : tr("Press an arrow key to set off."),
                {}};
    case Phase::Running:
    case Phase::Won: return {};
    case Phase::Frozen: return {describeCrash(game.crashCause()), tr("Starting again…"), {}};
    case Phase::Crashed:
        return {describeCrash(game.crashCause()),
                withKeys({}, tr("Space tries again. Backspace goes back five ticks.")), tr("Try Again")};
    case Phase::Finished: {
        QStringList sentences{eatenInAll(session.pack()).arg(session.totalApples())};
        if (game.score() != game.level().rules.goal)
            sentences.prepend(tr("The garden is full."));
        return {session.pack().levelCount() == 1 ? tr("You won!") : tr("You won every level!"),
                withKeys(sentences.join(' '), tr("Esc stops.")), tr("Play Again")};
    }
    }
    return {};
}

void PlayCard::refresh() {
    showStrip(m_play.isActive() ? strip(*m_play.session()) : QString());
    const Words shown = m_play.isActive() ? words(*m_play.session()) : Words{};
    if (shown.headline.isEmpty()) {
        hide();
        return;
    }
    showShortened(*m_headline, shown.headline);
    showShortened(*m_detail, shown.detail);
    m_detail->setVisible(!shown.detail.isEmpty());
    m_button->setText(shown.button);
    m_button->setVisible(!shown.button.isEmpty());
    m_again->setVisible(hasShownTrap(*m_play.session()));
    ensurePolished();
    place();
    show();
}

void PlayCard::showStrip(const QString& line) {
    m_strip->setVisible(!line.isEmpty());
    if (line.isEmpty())
        return;
    showShortened(*m_strip, line);
    const int width = std::min(m_strip->fontMetrics().horizontalAdvance(line) + 30, m_board.width() - 40);
    const QRectF board = m_board.boardGeometry().visibleRect();
    const QRectF top(board.center().x() - width / 2.0, board.top() + 3, width,
                     m_strip->heightForWidth(width));
    const QRectF bottom = top.translated(0, board.bottom() - 3 - top.bottom());
    const QRectF below = bottom.translated(0, bottom.height() + 8);
    m_strip->setGeometry((below.bottom() <= m_board.height() ? below : clearerOf(top, bottom)).toRect());
}

QRectF PlayCard::clearerOf(const QRectF& preferred, const QRectF& other) const {
    const Game& game = m_play.session()->game();
    const auto cost = [&](const QRectF& place) {
        const auto covers = [&](Cell cell) {
            return place.intersects(m_board.boardGeometry().cellRect(cell));
        };
        return (covers(game.head()) ? 2 : 0) + (game.apple() && covers(*game.apple()) ? 1 : 0);
    };
    return cost(other) < cost(preferred) ? other : preferred;
}

void PlayCard::showShortened(QLabel& label, const QString& text) {
    label.ensurePolished();
    const int line = m_board.width() - 100;
    QStringList words = text.simplified().split(' ');
    for (QString& word : words)
        word = label.fontMetrics().elidedText(word, Qt::ElideRight, line);
    label.setText(label.fontMetrics().elidedText(words.join(' '), Qt::ElideRight, 3 * line));
}

void PlayCard::place() {
    const BoardGeometry geometry = m_board.boardGeometry();
    const QRectF board = geometry.visibleRect();
    const auto widthOf = [](const QLabel* label) {
        return label->fontMetrics().horizontalAdvance(label->text());
    };
    layout()->invalidate();
    layout()->activate();
    const int wanted =
        std::max({widthOf(m_headline) + 56, widthOf(m_detail) + 56, minimumSizeHint().width()});
    const int width = std::min(wanted, m_board.width() - 40);
    QRectF card(0, 0, width, heightForWidth(width));
    card.moveCenter(board.center());
    // The head and the apple stay in view, since the player needs them to play on or to see what was hit.
    const PlaySession& session = *m_play.session();
    if (session.phase() != PlaySession::Phase::Title) {
        const QRectF top = card.translated(0, board.top() + 14 - card.top());
        const QRectF bottom = card.translated(0, board.bottom() - 14 - card.bottom());
        const bool isHeadLow = geometry.cellRect(session.game().head()).center().y() > board.center().y();
        card = isHeadLow ? clearerOf(top, bottom) : clearerOf(bottom, top);
    }
    setGeometry(card.toRect());
}

} // namespace garden
