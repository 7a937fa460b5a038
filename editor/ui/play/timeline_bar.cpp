#include "editor/ui/play/timeline_bar.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"

#include <QHBoxLayout>

namespace garden {

PlayersChoice::PlayersChoice(Workspace& workspace, Place place, QWidget* parent) : QComboBox(parent) {
    using Players = PlayController::Players;
    setObjectName(place == Place::Timeline ? "players" : "projectedPlayers");
    setAccessibleName(tr("Who plays"));
    setToolTip(tr("Who plays. Against the computer, you are Blue."));
    setFocusPolicy(Qt::TabFocus);
    const std::pair<QString, Players> choices[] = {{tr("Two people"), Players::TwoPeople},
                                                   {tr("Against a gentle computer"), Players::AgainstGentle},
                                                   {tr("Against a sharp computer"), Players::AgainstSharp},
                                                   {tr("Computer against itself"), Players::ComputerAlone}};
    for (const auto& [text, players] : choices)
        addItem(text, static_cast<int>(players));

    PlayController& play = workspace.play;
    connect(this, &QComboBox::activated, this,
            [this, &play] { play.setPlayers(static_cast<Players>(currentData().toInt())); });
    const auto refresh = [this, place, &workspace, &play] {
        setVisible(play.isForTwo() && workspace.view->projector == (place == Place::Projector));
        setCurrentIndex(findData(static_cast<int>(play.players())));
    };
    connect(&play, &PlayController::changed, this, refresh);
    connect(&workspace.view, &ViewState::changed, this, refresh);
    connect(&workspace.document, &PackDocument::packChanged, this, refresh);
    refresh();
}

TimelineBar::TimelineBar(Workspace& workspace) {
    PlayController& play = workspace.play;
    setObjectName("timelineBar");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 12, 0);
    layout->setSpacing(4);
    const auto addButton = [&](const char* name, const QString& text, auto run) {
        auto* action = new QAction(themedIcon(name), text, this);
        connect(action, &QAction::triggered, &play, run);
        QToolButton* button = actionButton(action);
        button->setObjectName(name);
        layout->addWidget(button);
    };
    addButton("rewind", tr("Back to the start"), [&play] { play.seek(0); });
    addButton("step-back", tr("One tick back (comma)"), [&play] { play.stepBack(); });
    addButton("step-forward", tr("One tick forward (full stop)"), [&play] { play.stepForward(); });

    auto* slider = new ScrubSlider;
    slider->setObjectName("timeline");
    slider->setAccessibleName(tr("Timeline"));
    layout->addWidget(slider, 1);
    QLabel* tick = plainLabel({}, "muted");
    tick->setObjectName("tick");
    tick->setAlignment(Qt::AlignCenter);
    layout->addWidget(tick);

    layout->addWidget(new PlayersChoice(workspace, PlayersChoice::Place::Timeline, this));

    auto* speed = new QComboBox;
    speed->setObjectName("playSpeed");
    speed->setAccessibleName(tr("Speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    const std::pair<QString, int> speeds[] = {{tr("Only when steered"), 0}, {tr("Quarter speed"), 25},
                                              {tr("Half speed"), 50},       {tr("Normal speed"), 100},
                                              {tr("Twice as fast"), 200},   {tr("4 times as fast"), 400}};
    for (const auto& [text, percent] : speeds)
        speed->addItem(text, percent);
    layout->addWidget(speed);

    connect(slider, &QSlider::sliderPressed, &play, &PlayController::pause);
    connect(slider, &QSlider::valueChanged, &play, &PlayController::seek);
    connect(speed, &QComboBox::activated, this, [speed, &play] {
        const int percent = speed->currentData().toInt();
        play.setOption(&PlayOptions::speedPercent, percent > 0 ? percent : PlayOptions().speedPercent);
        play.setOption(&PlayOptions::onlyWhenSteered, percent == 0);
    });
    const auto refresh = [=, this, &play] {
        if (!play.isActive())
            return;
        const Timeline& timeline = play.session()->timeline();
        const QSignalBlocker blocker(slider);
        slider->setMaximum(timeline.lastTick());
        slider->setValue(timeline.game().tick());
        tick->setMinimumWidth(tick->fontMetrics().horizontalAdvance(tr("Tick %1").arg(8888)));
        tick->setText(tr("Tick %1").arg(timeline.game().tick()));
        const bool isLevelsRule =
            timeline.game().level().turning() == Turning::OnlyWhenSteered && !play.session()->hasPilot();
        speed->setCurrentIndex(speed->findData(
            isLevelsRule || play.options().onlyWhenSteered ? 0 : play.options().speedPercent));
        speed->setEnabled(!isLevelsRule);
        speed->setToolTip(isLevelsRule ? tr("This is the level's own rule.") : QString());
        setEnabled(!play.isBlocked());
    };
    connect(&play, &PlayController::changed, this, refresh);
    refresh();
}

} // namespace garden
