#include "editor/ui/marking/play_game_dialog.h"

#include "editor/base/text.h"
#include "editor/marking/stop_words.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/marking/game_screen.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace garden {

PlayGameDialog::PlayGameDialog(QWidget* parent, const marking::Marks& marks, const QString& title)
    : QDialog(parent), m_marks(marks), m_screen(new GameScreen), m_inspector(new GameInspector),
      m_hint(wrappingLabel({}, "muted")) {
    setObjectName("playGame");
    setWindowTitle(title);
    m_hint->setObjectName("playHint");
    QPushButton* again = quietButton(tr("Start Again"), "startAgain");
    QPushButton* close = quietButton(Text::tr("Close"), "closeGame");
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_hint, 1);
    for (QPushButton* button : {again, close}) {
        button->setAutoDefault(false);
        footer->addWidget(button);
    }
    m_inspector->setFixedWidth(300);
    auto* layout = new QGridLayout(this);
    layout->addWidget(m_screen, 0, 0);
    layout->addWidget(m_inspector, 0, 1);
    layout->addLayout(footer, 1, 0, 1, 2);
    layout->setRowStretch(0, 1);
    resizeWithinScreen(*this, {1060, 660});
    setFocusPolicy(Qt::StrongFocus);
    m_screen->board().installEventFilter(this);

    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(static_cast<int>(marking::usualFrameMs));
    connect(&m_clock, &QTimer::timeout, this, &PlayGameDialog::runFrame);
    connect(again, &QPushButton::clicked, this, &PlayGameDialog::startAgain);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    startAgain();
}

void PlayGameDialog::startAgain() {
    m_clock.stop();
    m_run = m_marks.sample->forPlay();
    const marking::Still still = stillOf(*m_run, m_marks.appleSprite);
    m_screen->showStill(still);
    m_inspector->showStill(still);
    setRole(m_hint, "muted");
    m_hint->setText(tr("Press an arrow to start. This is their game, with our pictures and no sound."));
    setFocus();
}

void PlayGameDialog::letRun() {
    if (m_run->stop() != nullptr && m_run->frameCount() > 1)
        return;
    if (!m_clock.isActive())
        m_clock.start();
    m_hint->setText(tr("Keys and clicks go to their game. Esc goes back."));
}

void PlayGameDialog::runFrame() {
    m_run->frame(marking::usualFrameMs);
    const marking::Still still = stillOf(*m_run, m_marks.appleSprite);
    const bool hasChanged = !still.scene.differences(m_screen->board().scene()).empty();
    m_screen->showStill(still);
    if (const marking::Stop* stop = m_run->stop()) {
        m_hint->setText(describeStop(*stop));
        setRole(m_hint, "danger");
        m_clock.stop();
    }
    // Values that changed with the last move stay bold until the next.
    if (hasChanged || m_run->frameCount() % 30 == 0)
        m_inspector->showStill(still);
}

bool PlayGameDialog::passKey(const QKeyEvent& event, bool isDown) {
    static const QHash<int, QString> named{{Qt::Key_Up, "up arrow"},     {Qt::Key_Down, "down arrow"},
                                           {Qt::Key_Left, "left arrow"}, {Qt::Key_Right, "right arrow"},
                                           {Qt::Key_Space, "space"},     {Qt::Key_Return, "enter"},
                                           {Qt::Key_Enter, "enter"}};
    const bool isLetter = event.key() > Qt::Key_Space && event.key() < 0x10000;
    if (!isLetter && !named.contains(event.key()))
        return false;
    // A key that is held repeats its press in Scratch too, but is not let go in between.
    if (isDown || !event.isAutoRepeat())
        m_run->setNamedKey(
            (isLetter ? QString(QChar(event.key()).toLower()) : named[event.key()]).toStdU16String(), isDown);
    if (isDown)
        letRun();
    return true;
}

void PlayGameDialog::keyPressEvent(QKeyEvent* event) {
    if (!passKey(*event, true))
        QDialog::keyPressEvent(event);
}

void PlayGameDialog::keyReleaseEvent(QKeyEvent* event) {
    if (!passKey(*event, false))
        QDialog::keyReleaseEvent(event);
}

bool PlayGameDialog::eventFilter(QObject* watched, QEvent* event) {
    const bool isDown =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isDown && event->type() != QEvent::MouseButtonRelease)
        return QDialog::eventFilter(watched, event);
    if (const Cell cell =
            m_screen->board().boardGeometry().cellAt(static_cast<QMouseEvent*>(event)->position());
        marking::isOnBoard(cell) || !isDown) {
        m_run->setMouse(cell.column, cell.row, isDown);
        letRun();
    }
    return true;
}

} // namespace garden
