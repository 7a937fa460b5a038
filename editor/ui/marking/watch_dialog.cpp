#include "editor/ui/marking/watch_dialog.h"

#include "editor/base/text.h"
#include "editor/marking/mark_words.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/exporting/export_choices.h"
#include "editor/ui/marking/blocks_beside.h"
#include "editor/ui/marking/game_screen.h"
#include "editor/ui/marking/result_art.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScreen>

namespace garden {
namespace {

/// Playing from the end goes back so far first.
constexpr int stillsBeforeFault = 16;

} // namespace

WatchDialog::WatchDialog(QWidget* parent, const marking::Marks& marks, marking::Check check,
                         const QString& title, Audience audience)
    : QDialog(parent, audience != Audience::Teacher ? Qt::Window : Qt::WindowFlags()),
      m_screen(new GameScreen), m_inspector(new GameInspector), m_slider(new ScrubSlider) {
    const bool isForClass = audience != Audience::Teacher;
    const InLanguage spoken(isForClass ? classLanguage() : currentLanguage());
    const marking::Finding& finding = marks[check];
    const bool isFault = finding.result == marking::Result::Fails;
    setObjectName(isForClass ? "exampleScreen" : "watchGame");
    setWindowTitle(title);
    m_film = filmOf(isFault ? *finding.run : *marks.sample, marks.appleSprite);
    if (isFault)
        m_film.back().scene.mark(finding.cells, Mark::Changed);
    for (marking::Still& still : m_film) {
        if (audience == Audience::ClassWithoutGarden)
            still.scene =
                marking::withoutOwnGarden(still.scene, finding.cells.empty() ? Cell() : finding.cells.back());
    }

    const marking::Explanation explanation =
        isFault ? finding.run->explain(check, isForClass) : marking::Explanation();
    QLabel* heading = wrappingLabel(isFault ? marking::headingOfStep(finding.card) : title, "headline");
    QLabel* sentence =
        wrappingLabel(isFault ? describeFault(finding, isForClass) : QString(), roleOf(finding.result));
    sentence->setObjectName("gameSentence");
    auto* blocks = new BlocksBeside;
    QPushButton* close = quietButton(Text::tr("Close"), "closeGame");
    close->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    auto* film = new QWidget;
    auto* left = tightLayout<QVBoxLayout>(film, 6);
    left->addWidget(m_screen, 1);
    left->addLayout(makeTimeline(isForClass ? 36 : 20));
    auto* right = new QVBoxLayout;
    right->addWidget(heading);
    right->addWidget(sentence);
    if (isFault)
        right->addWidget(wrappingLabel(!isForClass ? adviseOnFault(finding, explanation)
                                       : explanation.isPython
                                           ? tr("Why does it do that? Look at the lines.")
                                           : tr("Why does it do that? Look at the blocks.")));
    right->addWidget(blocks, 3);
    right->addWidget(m_inspector, 2);
    right->addStretch();
    if (!isForClass)
        right->addWidget(wrappingLabel(
            tr("To try a check, Snake Garden may move the apple or take walls away."), "muted"));
    right->addWidget(close, 0, Qt::AlignRight);
    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(20);
    layout->addWidget(film, 1);
    // A game that cannot start has only its lines to show.
    film->setHidden(explanation.isPython && hasDrawnNothing(*finding.run));
    layout->addLayout(right, 1);
    sentence->setHidden(!isFault);
    blocks->setBlocks(explanation, isForClass             ? tr("In this game")
                                   : explanation.isPython ? Text::tr("Their lines")
                                                          : tr("Their blocks"));

    m_clock.setSingleShot(true);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_slider->setValue(m_slider->value() + 1);
        setPlaying(m_slider->value() < m_slider->maximum());
    });
    m_slider->setMaximum(static_cast<int>(m_film.size()) - 1);
    m_slider->setValue(isFault ? m_slider->maximum() : 0);
    connect(m_slider, &QSlider::valueChanged, this, &WatchDialog::showStill);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    showStill(m_slider->value());
    setPlaying(!isFault);
    setFocusPolicy(Qt::StrongFocus);
    setFocus();
    if (!isForClass) {
        resizeWithinScreen(*this, {1280, 660});
        return;
    }
    m_inspector->hide();
    m_screen->hideSpeech();
    m_screen->board().setLargeNumbers(true);
    const int letters = parent->screen()->geometry().height() / 28;
    setStyleSheet(QString("QWidget { font-size: %1px; } QLabel[role=\"headline\"] { font-size: %2px; }")
                      .arg(letters)
                      .arg(letters * 4 / 3));
    layout->setContentsMargins(24, 24, 24, 24);
    setGeometry(parent->screen()->geometry());
    setWindowState(Qt::WindowFullScreen);
}

QLayout* WatchDialog::makeTimeline(int iconSize) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    const auto addButton = [&](const char* name, const QString& text, const std::function<void()>& run) {
        auto* action = new QAction(themedIcon(name), text, this);
        connect(action, &QAction::triggered, this, run);
        QToolButton* button = actionButton(action);
        button->setObjectName(name);
        button->setIconSize({iconSize, iconSize});
        row->addWidget(button);
        return button;
    };
    addButton("rewind", tr("Back to the start"), [this] { step(-m_slider->maximum()); });
    addButton("step-back", tr("One move back (comma)"), [this] { step(-1); });
    m_playButton =
        addButton("play", tr("Play or pause (Space)"), [this] { setPlaying(!m_clock.isActive()); });
    addButton("step-forward", tr("One move forward (full stop)"), [this] { step(1); });
    m_slider->setObjectName("timeline");
    m_slider->setAccessibleName(tr("Timeline"));
    row->addWidget(m_slider, 1);
    return row;
}

void WatchDialog::showStill(int index) {
    m_screen->showStill(m_film[index]);
    m_inspector->showStill(m_film[index]);
}

void WatchDialog::setPlaying(bool isPlaying) {
    constexpr double longestWaitMs = 2000;
    m_clock.stop();
    if (isPlaying && m_slider->value() == m_slider->maximum())
        m_slider->setValue(std::max(0, m_slider->maximum() - stillsBeforeFault));
    if (const int now = m_slider->value(); isPlaying && now < m_slider->maximum())
        m_clock.start(static_cast<int>(
            std::min(longestWaitMs, m_film[now + 1].milliseconds - m_film[now].milliseconds)));
    m_playButton->defaultAction()->setIcon(themedIcon(m_clock.isActive() ? "pause" : "play"));
}

void WatchDialog::step(int stills) {
    setPlaying(false);
    m_slider->setValue(m_slider->value() + stills);
}

void WatchDialog::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Comma:
    case Qt::Key_Left: return step(-1);
    case Qt::Key_Period:
    case Qt::Key_Right: return step(1);
    case Qt::Key_Space: return setPlaying(!m_clock.isActive());
    default: QDialog::keyPressEvent(event);
    }
}

} // namespace garden
