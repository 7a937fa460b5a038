#include "editor/ui/play/play_card.h"

#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/star_row.h"
#include "editor/ui/play/card_room.h"
#include "editor/ui/play/play_words.h"
#include "editor/ui/play/story_text.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScrollBar>

namespace garden {

PlayCard::PlayCard(Workspace& workspace, BoardView& board)
    : QFrame(&board), m_workspace(workspace), m_play(workspace.play), m_board(board),
      m_strip(wrappingLabel({}, "strip")), m_headline(wrappingLabel({}, "headline")), m_stars(new StarRow),
      m_story(new StoryText), m_reason(wrappingLabel()), m_detail(wrappingLabel({}, "muted")),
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
    m_layout->addWidget(m_story, 2, 0, 1, 2);
    m_layout->addWidget(m_reason, 3, 0, 1, 2);
    m_layout->addWidget(m_detail, 4, 0, 1, 2);
    auto* buttons = new QHBoxLayout(m_buttons);
    buttons->setContentsMargins({});
    buttons->addStretch();
    for (QPushButton* button : {m_again, m_back, m_button, m_next}) {
        button->setFocusPolicy(Qt::NoFocus);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    arrange(false);

    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_story->hasMoreBelow())
            m_story->turnPage();
        else
            m_play.proceed();
    });
    connect(m_story->verticalScrollBar(), &QScrollBar::valueChanged, this, &PlayCard::nameButton);
    connect(m_story->verticalScrollBar(), &QScrollBar::rangeChanged, this, &PlayCard::nameButton);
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
    return event->type() == QEvent::KeyPress && givesKeyToStory(*static_cast<QKeyEvent*>(event));
}

bool PlayCard::givesKeyToStory(const QKeyEvent& key) {
    if (!m_story->isVisible())
        return false;
    if (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down) {
        m_story->scrollByLines(key.key() == Qt::Key_Up ? -1 : 1);
        return true;
    }
    const bool turnsPage = key.key() == Qt::Key_Space && m_story->hasMoreBelow();
    if (turnsPage && !key.isAutoRepeat())
        m_story->turnPage();
    return turnsPage;
}

void PlayCard::nameButton() {
    m_button->setText(m_story->hasMoreBelow() ? tr("Read On") : m_buttonWords);
}

void PlayCard::arrange(bool isLow) {
    m_layout->addWidget(m_buttons, isLow ? 0 : 5, isLow ? 1 : 0);
    m_layout->setVerticalSpacing(isLow ? 2 : 6);
    for (QLabel* label : {m_headline, m_reason, m_detail})
        label->setAlignment(isLow ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
}

void PlayCard::refresh() {
    m_board.setRoomBelow(0);
    showStrip(m_play.isActive() ? PlayWords(m_workspace).strip() : QString());
    const PlayCardWords shown = m_play.isActive() ? PlayWords(m_workspace).card() : PlayCardWords{};
    if (shown.headline.isEmpty()) {
        m_story->tell({});
        hide();
        return;
    }
    showShortened(*m_headline, shown.headline);
    m_stars->setStars(shown.stars, shown.starsShown);
    m_stars->setVisible(shown.starsShown > 0);
    m_story->tell(shown.story);
    m_reason->setText(shown.reason);
    m_reason->setVisible(!shown.reason.isEmpty());
    showShortened(*m_detail, shown.detail);
    m_detail->setVisible(!shown.detail.isEmpty());
    m_buttonWords = shown.button;
    nameButton();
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
    const Game& game = m_play.session()->game();
    const CardRoom room(game, m_board.boardGeometry());
    QRectF atEdge = below.bottom() <= m_board.height()           ? below
                    : room.hiddenBy(bottom) < room.hiddenBy(top) ? bottom
                                                                 : top;
    // A puzzle is planned from all its apples, so the column numbers give way to them.
    if (game.level().isPuzzle() && room.hiddenBy(atEdge) > 0)
        atEdge.moveTop(std::max(0.0, board.top() - atEdge.height()));
    // While a snake moves, a strip that dodged it would jump about.
    const bool mayDodge = m_play.isPaused() && room.hidesSnake(atEdge);
    m_strip->setGeometry((mayDodge ? room.clearestFor(atEdge, m_board.rect()) : atEdge).toRect());
}

void PlayCard::showShortened(QLabel& label, const QString& text) {
    label.ensurePolished();
    const int line = m_board.width() - 100;
    QStringList words = text.simplified().split(' ');
    for (QString& word : words)
        word = label.fontMetrics().elidedText(word, Qt::ElideRight, line);
    label.setText(label.fontMetrics().elidedText(words.join(' '), Qt::ElideRight, 3 * line));
}

QSize PlayCard::fittingSize() {
    const auto widthOf = [](const QLabel* label) {
        return label->fontMetrics().horizontalAdvance(label->text());
    };
    layout()->invalidate();
    layout()->activate();
    const int wanted =
        std::max({widthOf(m_headline) + 56 +
                      (m_reason->isHidden() || !m_play.isForTwo() ? 0 : m_buttons->sizeHint().width()),
                  widthOf(m_reason) + 56, widthOf(m_detail) + 56, minimumSizeHint().width()});
    const int widest = m_board.width() - 40;
    int width = std::min(wanted, widest);
    if (!m_story->isHidden()) {
        const int margins = 46;
        width = std::clamp(m_story->wantedWidth() + margins, width, widest);
        // The rest of a long story scrolls, so that the board stays in view.
        m_story->fitInto({width - margins, m_board.height() * 2 / 5});
        layout()->invalidate();
    }
    return {width, heightForWidth(width)};
}

void PlayCard::place() {
    constexpr int gap = 14;
    const BoardGeometry geometry = m_board.boardGeometry();
    const QRectF board = geometry.visibleRect();
    const Game& game = m_play.session()->game();
    QRectF card({}, fittingSize());
    card.moveCenter(board.center());
    if (geometry.cellRect(game.head()).center().y() > board.center().y())
        card.moveTop(board.top() + gap);
    else
        card.moveBottom(board.bottom() - gap);
    const CardRoom room(game, geometry);
    card = room.clearestFor(card, m_board.rect());
    if (room.hidesSnake(card) || !QRectF(m_board.rect()).contains(card)) {
        m_board.setRoomBelow(std::min(qCeil(card.height()) + gap / 2, m_board.height() - 60));
        card.moveCenter(board.center());
        card.moveBottom(m_board.height() - 1);
    }
    setGeometry(card.toRect());
}

} // namespace garden
