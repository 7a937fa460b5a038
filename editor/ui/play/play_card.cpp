#include "editor/ui/play/play_card.h"

#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/star_row.h"
#include "editor/ui/play/play_words.h"

#include <QEvent>
#include <QGridLayout>

namespace garden {

PlayCard::PlayCard(Workspace& workspace, BoardView& board)
    : QFrame(&board), m_workspace(workspace), m_play(workspace.play), m_board(board),
      m_strip(wrappingLabel({}, "strip")), m_headline(wrappingLabel({}, "headline")), m_stars(new StarRow),
      m_reason(wrappingLabel()), m_detail(wrappingLabel({}, "muted")),
      m_button(quietButton({}, "proceed", "primary")), m_again(quietButton(tr("Watch Again"), "watchAgain")),
      m_back(quietButton(tr("Take Back"), "takeBack")), m_next(quietButton(tr("Next Level"), "moveOn")),
      m_buttons(new QWidget), m_layout(new QGridLayout(this)) {
    setObjectName("playCard");
    setAttribute(Qt::WA_NoMousePropagation);
    m_headline->setObjectName("cardHeadline");
    m_stars->setObjectName("cardStars");
    m_reason->setObjectName("cardReason");
    m_detail->setObjectName("cardDetail");
    m_strip->setParent(&board);
    m_strip->setObjectName("playStrip");
    m_strip->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_strip->setAlignment(Qt::AlignCenter);
    m_strip->hide();
    m_layout->setContentsMargins(20, 12, 20, 14);
    m_layout->setColumnStretch(0, 1);
    m_layout->setHorizontalSpacing(0);
    m_layout->addWidget(m_headline, 0, 0);
    m_layout->addWidget(m_stars, 1, 0);
    m_layout->addWidget(m_reason, 2, 0, 1, 2);
    m_layout->addWidget(m_detail, 3, 0, 1, 2);
    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addStretch();
    for (QPushButton* button : {m_again, m_back, m_button, m_next}) {
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    arrange(false);

    connect(m_button, &QPushButton::clicked, &m_play, &PlayController::proceed);
    connect(m_next, &QPushButton::clicked, &m_play, &PlayController::moveOn);
    connect(m_back, &QPushButton::clicked, &m_play, &PlayController::takeBack);
    connect(m_again, &QPushButton::clicked, &m_play, &PlayController::showAgain);
    connect(&m_play, &PlayController::changed, this, &PlayCard::refresh);
    connect(&workspace.view, &ViewState::changed, this, &PlayCard::refresh);
    connect(&workspace.doctor, &DoctorRunner::currentChanged, this, &PlayCard::refresh);
    board.installEventFilter(this);
    refresh();
}

bool PlayCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        refresh();
    return false;
}

void PlayCard::arrange(bool isLow) {
    m_layout->addWidget(m_buttons, isLow ? 0 : 4, isLow ? 1 : 0);
    m_layout->setVerticalSpacing(isLow ? 2 : 6);
    for (QLabel* label : {m_headline, m_reason, m_detail})
        label->setAlignment(isLow ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
}

void PlayCard::refresh() {
    showStrip(m_play.isActive() ? PlayWords(m_workspace).strip() : QString());
    const PlayCardWords shown = m_play.isActive() ? PlayWords(m_workspace).card() : PlayCardWords{};
    if (shown.headline.isEmpty()) {
        hide();
        return;
    }
    showShortened(*m_headline, shown.headline);
    m_stars->setStars(shown.stars, shown.starsShown);
    m_stars->setVisible(shown.starsShown > 0);
    m_reason->setText(shown.reason);
    m_reason->setVisible(!shown.reason.isEmpty());
    showShortened(*m_detail, shown.detail);
    m_detail->setVisible(!shown.detail.isEmpty());
    m_button->setText(shown.button);
    m_button->setVisible(!shown.button.isEmpty());
    m_again->setVisible(PlayWords(m_workspace).hasShownTrap());
    m_back->setVisible(m_play.session()->canTakeBack() && !m_play.isForTwo());
    m_next->setVisible(m_play.session()->canMoveOn());
    // After a solved puzzle the way on is the one to stand out.
    const bool isOnward = m_play.session()->canMoveOn() && !m_play.isForTwo();
    setRole(m_next, isOnward ? "primary" : "");
    setRole(m_button, isOnward ? "" : "primary");
    m_next->setText(m_play.session()->isLastLevel() ? tr("Finish") : tr("Next Level"));
    m_buttons->setVisible(!shown.button.isEmpty() || m_play.session()->canMoveOn());
    arrange(m_play.isForTwo() && !shown.reason.isEmpty());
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
    QRectF atEdge = below.bottom() <= m_board.height() ? below : clearerOf(top, bottom);
    // A puzzle is planned from all its apples, so the column numbers give way to them.
    if (m_play.session()->game().level().isPuzzle() && hiddenBy(atEdge) > 0)
        atEdge.moveTop(std::max(0.0, board.top() - atEdge.height()));
    const bool tellsOfCrash = m_play.session()->game().hasCrashed();
    m_strip->setGeometry((tellsOfCrash ? clearOfTwoSnakes(atEdge) : atEdge).toRect());
}

int PlayCard::hiddenBy(const QRectF& place) const {
    const Game& game = m_play.session()->game();
    const BoardGeometry geometry = m_board.boardGeometry();
    const auto covers = [&](Cell cell) { return place.intersects(geometry.cellRect(cell)); };
    const int weightOfApple = game.level().isPuzzle() ? 10 : 1;
    int hidden = game.apple() && covers(*game.apple()) ? weightOfApple : 0;
    if (game.level().isPuzzle())
        hidden += static_cast<int>(
            std::ranges::count_if(std::span(game.level().apples).subspan(game.score()), covers));
    for (const Snake& snake : game.snakes()) {
        hidden += covers(snake.head()) ? 100 : 0;
        if (!game.isForTwo())
            continue;
        if (covers(aimedCell(game.level(), snake)))
            hidden += snake.crashCause() ? 200 : 50;
        hidden += 2 * static_cast<int>(std::ranges::count_if(snake.cells(), covers));
    }
    return hidden;
}

QRectF PlayCard::clearerOf(const QRectF& preferred, const QRectF& other) const {
    return hiddenBy(other) < hiddenBy(preferred) ? other : preferred;
}

QRectF PlayCard::clearOfTwoSnakes(QRectF place) const {
    for (int y = 0; m_play.session()->game().isForTwo() && y + place.height() <= m_board.height(); y += 4)
        place = clearerOf(place, place.translated(0, y - place.top()));
    return place;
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
        std::max({widthOf(m_headline) + 56 +
                      (m_reason->isHidden() || !m_play.isForTwo() ? 0 : m_buttons->sizeHint().width()),
                  widthOf(m_reason) + 56, widthOf(m_detail) + 56, minimumSizeHint().width()});
    const int width = std::min(wanted, m_board.width() - 40);
    QRectF card(0, 0, width, heightForWidth(width));
    card.moveCenter(board.center());
    // The head and the apple stay in view, since the player needs them to play on or to see what was hit.
    const PlaySession& session = *m_play.session();
    if (session.phase() != PlaySession::Phase::Title) {
        const QRectF top = card.translated(0, board.top() + 14 - card.top());
        const QRectF bottom = card.translated(0, board.bottom() - 14 - card.bottom());
        const bool isHeadLow = geometry.cellRect(session.game().head()).center().y() > board.center().y();
        card = clearOfTwoSnakes(isHeadLow ? clearerOf(top, bottom) : clearerOf(bottom, top));
    }
    setGeometry(card.toRect());
}

} // namespace garden
