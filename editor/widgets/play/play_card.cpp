#include "editor/widgets/play/play_card.h"

#include "editor/messages/level_messages.h"
#include "editor/messages/text.h"
#include "editor/widgets/board/board_view.h"
#include "editor/widgets/common/controls.h"

#include <QEvent>
#include <QVBoxLayout>

namespace garden {

PlayCard::PlayCard(PlayController& play, BoardView& board)
    : QFrame(&board), m_play(play), m_board(board), m_headline(wrappingLabel({}, "headline")),
      m_detail(wrappingLabel({}, "muted")), m_button(quietButton({}, "proceed", "primary")) {
    setObjectName("playCard");
    setAttribute(Qt::WA_NoMousePropagation);
    m_headline->setObjectName("cardHeadline");
    m_button->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 12, 20, 14);
    for (QLabel* label : {m_headline, m_detail}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addWidget(m_button, 0, Qt::AlignCenter);

    connect(m_button, &QPushButton::clicked, &play, &PlayController::proceed);
    connect(&play, &PlayController::changed, this, &PlayCard::refresh);
    board.installEventFilter(this);
    hide();
}

bool PlayCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

PlayCard::Words PlayCard::words(const PlaySession& session) const {
    using Phase = PlaySession::Phase;
    const Game& game = session.game();
    if (session.isPaused())
        return {tr("Paused"), tr("P or Space plays on."), {}};
    switch (session.phase()) {
    case Phase::Title:
        return {packTitle(session.pack()), tr("Steer with the arrows. Space starts."), tr("Start")};
    case Phase::Banner:
        return {tr("Level %1!").arg(session.levelIndex() + 1), toQString(game.level().name), {}};
    case Phase::WaitingForKey: return {tr("Ready?"), tr("Press an arrow key to set off."), {}};
    case Phase::Running: return {};
    case Phase::Frozen: return {describeCrash(game.crashCause()), tr("Starting again…"), {}};
    case Phase::Crashed:
        return {describeCrash(game.crashCause()), tr("Space tries again. Esc goes back to editing."),
                tr("Try Again")};
    case Phase::Finished:
        return {session.pack().levelCount() == 1 ? tr("You won!") : tr("You won every level!"),
                tr("Apples eaten: %1. Esc goes back to editing.").arg(session.totalApples()),
                tr("Play Again")};
    }
    return {};
}

void PlayCard::refresh() {
    const Words shown = m_play.isActive() ? words(*m_play.session()) : Words{};
    if (shown.headline.isEmpty()) {
        hide();
        return;
    }
    m_headline->setText(shown.headline);
    m_detail->setText(shown.detail);
    m_detail->setVisible(!shown.detail.isEmpty());
    m_button->setText(shown.button);
    m_button->setVisible(!shown.button.isEmpty());
    ensurePolished();
    place();
    show();
}

void PlayCard::place() {
    const BoardGeometry geometry = m_board.boardGeometry();
    const QRectF board = geometry.boardRect() & m_board.rect();
    const auto widthOf = [](const QLabel* label) {
        return label->fontMetrics().horizontalAdvance(label->text());
    };
    const int width = std::min(std::max(widthOf(m_headline), widthOf(m_detail)) + 56, m_board.width() - 40);
    layout()->invalidate();
    QRectF card(0, 0, width, heightForWidth(width));
    card.moveCenter(board.center());
    // The snake's head stays in view, since the player needs it to play on or to see what was hit.
    const PlaySession& session = *m_play.session();
    if (session.phase() != PlaySession::Phase::Title) {
        if (geometry.cellRect(session.game().head()).center().y() > board.center().y())
            card.moveTop(board.top() + 14);
        else
            card.moveBottom(board.bottom() - 14);
    }
    setGeometry(card.toRect());
}

} // namespace garden
