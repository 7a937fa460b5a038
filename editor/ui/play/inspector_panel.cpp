#include "editor/ui/play/inspector_panel.h"

#include "editor/ui/common/controls.h"
#include "editor/ui/common/document_fields.h"
#include "editor/ui/play/clock_panel.h"
#include "editor/ui/play/variables_view.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace garden {

InspectorPanel::InspectorPanel(Workspace& workspace) : m_workspace(workspace) {
    auto* variables = new QWidget;
    auto* column = new QVBoxLayout(variables);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new VariablesView(workspace, "inspect-", VariablesView::Timer::RestsInPause), 1);
    column->addWidget(makeOptions());

    auto* pages = new PageSwitch;
    pages->setContentsMargins(4, 0, 8, 0);
    pages->addPage(tr("Variables"), "inspectVariables", variables);
    pages->addPage(tr("Clock"), "inspectClock", new ClockPanel(workspace.play, "inspect-"));
    setWidget(pages);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
}

QWidget* InspectorPanel::makeOptions() {
    PlayController& play = m_workspace.play;
    auto* pauseFirst = new QCheckBox(tr("Pause just before a crash"));
    pauseFirst->setObjectName("pauseBeforeCrash");
    auto* sameApples = new QCheckBox(tr("Same food, seed"));
    sameApples->setObjectName("sameApples");
    sameApples->setToolTip(tr("The same seed makes the food land in the same places every time."));
    auto* seed = new QSpinBox;
    seed->setObjectName("seed");
    seed->setAccessibleName(tr("Seed"));
    seed->setRange(limits::seed.lowest, limits::seed.highest);
    seed->setKeyboardTracking(false);
    seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* options = new QWidget;
    auto* layout = new QGridLayout(options);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(pauseFirst, 0, 0, 1, 2);
    layout->addWidget(sameApples, 1, 0);
    layout->addWidget(seed, 1, 1);
    layout->setColumnStretch(1, 1);
    for (QCheckBox* box : {pauseFirst, sameApples})
        box->setFocusPolicy(Qt::TabFocus);

    connect(pauseFirst, &QCheckBox::clicked, &play,
            [&play](bool on) { play.setOption(&PlayOptions::pauseBeforeCrash, on); });
    connect(sameApples, &QCheckBox::clicked, &play,
            [&play, seed](bool on) { play.setFixedSeed(on ? std::optional(seed->value()) : std::nullopt); });
    connect(seed, &QSpinBox::valueChanged, &play, [&play](int value) { play.setFixedSeed(value); });
    finishWithEnter(seed, m_workspace);
    const auto followPlay = [=, &play] {
        pauseFirst->setChecked(play.options().pauseBeforeCrash);
        sameApples->setChecked(play.fixedSeed().has_value());
        const QSignalBlocker blocker(seed);
        if (play.isActive() && seed->value() != play.session()->timeline().seed())
            seed->setValue(play.session()->timeline().seed());
    };
    connect(&play, &PlayController::changed, options, followPlay);
    followPlay();
    return options;
}

} // namespace garden
