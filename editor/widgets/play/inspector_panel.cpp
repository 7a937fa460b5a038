#include "editor/widgets/play/inspector_panel.h"

#include "editor/messages/tick_messages.h"
#include "editor/widgets/common/controls.h"
#include "editor/widgets/common/document_fields.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace garden {
namespace {

// Scratch writes numbers with a point in every language.
QString asSeconds(Time time, int decimals) {
    return QString::number(std::chrono::duration<double>(time).count(), 'f', decimals);
}

QString listOfCoordinates(const Game& game, int Cell::*coordinate) {
    constexpr int mostShown = 60;
    QStringList items;
    for (int segment = 0; segment < std::min(game.length(), mostShown); ++segment)
        items << QString::number(game.level().grid.cellAt(game.segmentIndex(segment)).*coordinate);
    return items.join(' ') + (game.length() > mostShown ? " …" : "");
}

} // namespace

InspectorPanel::InspectorPanel(Workspace& workspace)
    : m_workspace(workspace), m_explanation(wrappingLabel()) {
    // These are names in the pupils' code, so they are not translated.
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    addVariable(*grid, "xs", 0, 0, 3);
    addVariable(*grid, "ys", 1, 0, 3);
    int place = 4;
    for (const char* name : {"dx", "dy", "score", "level no", "timer", "next", "gap", "paused"}) {
        addVariable(*grid, name, place / 2, place % 2 * 2, 1);
        ++place;
    }
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(4, 0, 8, 0);
    layout->setSpacing(4);
    layout->addLayout(grid);
    layout->addWidget(m_explanation, 1);
    layout->addWidget(makeOptions());
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);

    m_timerClock.setInterval(100);
    connect(&m_timerClock, &QTimer::timeout, this, &InspectorPanel::showTimer);
    connect(&workspace.play, &PlayController::changed, this, &InspectorPanel::refresh);
}

void InspectorPanel::setInView(bool inView) {
    m_inView = inView;
    refresh();
}

void InspectorPanel::addVariable(QGridLayout& grid, const QString& name, int row, int column, int span) {
    QLabel* label = plainLabel(name, "muted");
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* value = new ElidedLabel("value");
    value->setObjectName("inspect-" + name);
    label->setBuddy(value);
    grid.addWidget(label, row, column);
    grid.addWidget(value, row, column + 1, 1, span);
    m_values[name] = value;
}

QWidget* InspectorPanel::makeOptions() {
    PlayController& play = m_workspace.play;
    auto* pauseFirst = new QCheckBox(tr("Pause just before a crash"));
    pauseFirst->setObjectName("pauseBeforeCrash");
    auto* sameApples = new QCheckBox(tr("Same apples, seed"));
    sameApples->setObjectName("sameApples");
    sameApples->setToolTip(tr("The same seed makes the apples land in the same places every time."));
    auto* seed = new QSpinBox;
    seed->setObjectName("seed");
    seed->setAccessibleName(tr("Seed"));
    seed->setRange(limits::seed.lowest, limits::seed.highest);
    seed->setKeyboardTracking(false);
    seed->setButtonSymbols(QAbstractSpinBox::NoButtons);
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

    connect(pauseFirst, &QCheckBox::clicked, &play, [&play](bool on) {
        play.setOptions({play.options().speedPercent, on});
    });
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

void InspectorPanel::refresh() {
    const PlayController& play = m_workspace.play;
    const PlaySession* session = play.session();
    if (session == nullptr || !m_inView) {
        m_timerClock.stop();
        return;
    }
    if (!m_timerClock.isActive())
        m_timerClock.start();
    showTimer();

    const Game& game = session->game();
    // Rows count downwards, so dy is 1 going down.
    const Cell direction = moved({0, 0}, game.heading());
    const QHash<QString, QString> values{
        {"xs", listOfCoordinates(game, &Cell::column)},
        {"ys", listOfCoordinates(game, &Cell::row)},
        {"dx", QString::number(direction.column)},
        {"dy", QString::number(direction.row)},
        {"score", QString::number(game.score())},
        {"level no", QString::number(m_workspace.document.levelIndex() + 1)},
        {"gap", QString::number(std::chrono::duration<double>(session->gap()).count())},
        {"next", session->deadline() ? asSeconds(*session->deadline() - play.startTime(), 2) : "0"},
        {"paused", session->isPaused() ? "1" : "0"},
    };
    const auto differs = [&](const QString& name) { return m_values[name]->text() != values[name]; };
    const QStringList names = values.keys();
    if (std::ranges::any_of(names, differs)) {
        for (const QString& name : names) {
            setRole(m_values[name], differs(name) && !m_values[name]->text().isEmpty() ? "changed" : "value");
            m_values[name]->setFullText(values[name]);
        }
    }
    m_explanation->setText(explainLastTick(session->timeline()));
}

void InspectorPanel::showTimer() {
    m_values["timer"]->setText(asSeconds(m_workspace.play.now() - m_workspace.play.startTime(), 2));
}

} // namespace garden
