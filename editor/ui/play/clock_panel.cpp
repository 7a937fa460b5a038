#include "editor/ui/play/clock_panel.h"

#include "editor/base/words/clock_messages.h"
#include "editor/ui/common/blocks_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/play/beat_strip.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QRadioButton>

namespace garden {
namespace {

/// With the lesson kit's variables. The block that tells the timers apart comes first, and is struck
/// through where it is missing.
std::vector<scratch::BlockPicture> blocksOf(Clock::Kind kind) {
    using scratch::BlockPicture;
    using Look = scratch::ShownLine::Look;
    if (kind == Clock::Kind::WaitInLoop)
        return {BlockPicture("forever\nstep\nwait (gap) seconds\nend")};
    const QList<scratch::ShownLine> afterPause{
        {"define after a pause"},
        {"change [next v] by ((timer) - (paused at))",
         kind == Clock::Kind::PauseCorrected ? Look::Added : Look::Removed}};
    return {BlockPicture(afterPause),
            BlockPicture("if <(timer) > (next)> then\nstep\nchange [next v] by (gap)\nend")};
}

} // namespace

ClockPanel::ClockPanel(PlayController& play, const QString& prefix)
    : m_play(play), m_kinds(new QButtonGroup(this)), m_workRow(makeWorkRow(prefix)),
      m_sentence(wrappingLabel()), m_blocks(new BlocksView) {
    setObjectName(prefix + "clock");
    auto* choices = new QVBoxLayout;
    choices->setSpacing(0);
    const std::pair<Clock::Kind, const char*> kinds[] = {{Clock::Kind::WaitInLoop, "loop"},
                                                         {Clock::Kind::PauseNotCorrected, "notCorrected"},
                                                         {Clock::Kind::PauseCorrected, "corrected"}};
    for (const auto& [kind, name] : kinds) {
        auto* button = new QRadioButton(clockTitle(kind));
        button->setObjectName(prefix + name);
        button->setFocusPolicy(Qt::TabFocus);
        m_kinds->addButton(button, static_cast<int>(kind));
        choices->addWidget(button);
    }
    m_sentence->setObjectName("clockSentence");
    m_blocks->setObjectName("clockBlocks");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(choices);
    layout->addWidget(new BeatStrip(play));
    layout->addWidget(m_sentence);
    layout->addWidget(m_workRow);
    layout->addWidget(m_blocks, 1);

    connect(m_kinds, &QButtonGroup::idClicked, &play, [&play](int kind) {
        play.setOption(&PlayOptions::clock, {static_cast<Clock::Kind>(kind), play.options().clock.work});
    });
    connect(&play, &PlayController::changed, this, &ClockPanel::refresh);
}

QWidget* ClockPanel::makeWorkRow(const QString& prefix) {
    constexpr Time notch = std::chrono::milliseconds(10);
    QLabel* words = plainLabel();
    auto* slider = new ScrubSlider;
    slider->setObjectName(prefix + "work");
    slider->setAccessibleName(tr("The time that a tick's work takes"));
    slider->setRange(0, 30);
    connect(slider, &QSlider::valueChanged, &m_play, [this, notch](int notches) {
        m_play.setOption(&PlayOptions::clock, {m_play.options().clock.kind, notches * notch});
    });
    const auto follow = [this, slider, words, notch] {
        const QSignalBlocker blocker(slider);
        slider->setValue(static_cast<int>(m_play.options().clock.work / notch));
        words->setText(tr("Work: %1 s").arg(inSeconds(m_play.options().clock.work)));
    };
    connect(&m_play, &PlayController::changed, slider, follow);
    follow();

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(words);
    layout->addWidget(slider, 1);
    return row;
}

void ClockPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ClockPanel::refresh() {
    if (!isVisible())
        return;
    const Clock clock = m_play.options().clock;
    m_sentence->setText(describeBeat(clock, m_play.session()));
    setRole(m_sentence, clock.isFaulty() ? "danger" : "good");
    // Two lines, so that the blocks stay put.
    m_sentence->setMinimumHeight(2 * m_sentence->fontMetrics().lineSpacing() + 8);
    if (m_drawnKind == clock.kind)
        return;
    m_drawnKind = clock.kind;
    m_kinds->button(static_cast<int>(clock.kind))->setChecked(true);
    m_workRow->setVisible(clock.kind == Clock::Kind::WaitInLoop);
    m_blocks->setScripts(blocksOf(clock.kind));
}

} // namespace garden
