#include "editor/ui/play/variables_view.h"

#include "core/model/problems.h"
#include "editor/base/words/clock_messages.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"
#include "editor/scratch/block_words.h"
#include "editor/ui/common/controls.h"

#include <QGridLayout>
#include <QPainter>

namespace garden {
namespace {

/// Numbers in columns of one width, so that each x stands over its y.
class ListLabel : public ElidedLabel {
public:
    ListLabel() : ElidedLabel("value") {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        // A changed value is bold, and the other list may not be.
        QFont bold = font();
        bold.setBold(true);
        const int digits = QFontMetrics(bold).horizontalAdvance("00");
        const int column = digits * 4 / 3;
        const int columns = (contentsRect().width() + column - digits) / column;
        QStringList items = text().split(' ');
        if (items.size() > columns)
            items = items.mid(0, columns - 1) << "…";
        QPainter painter(this);
        QRect place(contentsRect().topLeft(), QSize(digits, contentsRect().height()));
        for (const QString& item : std::as_const(items)) {
            painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter, item);
            place.translate(column, 0);
        }
    }
};

QString listOfCoordinates(const Level& level, const Snake& snake, int Cell::*coordinate) {
    constexpr int mostShown = 60;
    QStringList items;
    for (int segment = 0; segment < std::min(snake.length(), mostShown); ++segment)
        items << QString::number(level.grid.cellAt(snake.segmentIndex(segment)).*coordinate);
    return items.join(' ') + (snake.length() > mostShown ? " …" : "");
}

} // namespace

VariablesView::VariablesView(const Workspace& workspace, const QString& prefix, Timer timer)
    : m_workspace(workspace), m_timer(timer), m_explanation(wrappingLabel()) {
    auto* variables = new QWidget;
    variables->setObjectName("variables");
    auto* grid = new QGridLayout(variables);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    const auto add = [&](const QString& name, ElidedLabel* value, int row, int column, int span) {
        QLabel* label = plainLabel(name == "timer" ? scratch::blockWording(name) : name, "muted");
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        value->setObjectName(prefix + name);
        label->setBuddy(value);
        grid->addWidget(label, row, column);
        grid->addWidget(value, row, column + 1, 1, span);
        m_values[name] = value;
        if (name.endsWith('2'))
            m_forTwo << label << value;
        else if (name == "dx" || name == "dy" || name == "level no")
            m_forOne << label << value;
    };
    // These are names in the pupils' code, so only Scratch's own timer is translated.
    add("xs", new ListLabel, 0, 0, 3);
    add("ys", new ListLabel, 1, 0, 3);
    add("xs2", new ListLabel, 2, 0, 3);
    add("ys2", new ListLabel, 3, 0, 3);
    int place = 8;
    // The longest names share a column, which leaves the values room on a narrow projector.
    for (const char* name : {"dx", "dy", "next", "timer", "gap", "paused", "score", "level no"}) {
        add(name, new ElidedLabel("value"), place / 2, place % 2 * 2, 1);
        ++place;
    }
    add("score2", new ElidedLabel("value"), place / 2 - 1, 2, 1);
    m_explanation->setObjectName(prefix + "explanation");
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(variables);
    layout->addWidget(m_explanation, 1);

    m_timerClock.setInterval(100);
    connect(&m_timerClock, &QTimer::timeout, this, &VariablesView::showTimer);
    connect(&workspace.play, &PlayController::changed, this, &VariablesView::refresh);
    connect(&workspace.document, &PackDocument::packChanged, this, &VariablesView::refresh);
}

void VariablesView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void VariablesView::hideEvent(QHideEvent* /*event*/) {
    m_timerClock.stop();
}

QHash<QString, QString> VariablesView::valuesOf(const Game& game) const {
    const PlayController& play = m_workspace.play;
    const PlaySession* session = play.session();
    const Time gap = session != nullptr ? session->gap() : std::chrono::milliseconds(game.gapMs());
    const Snake& snake = game.snake(Player::First);
    const Snake& second = game.snake(Player::Second);
    // Rows count downwards, so dy is 1 going down.
    const Cell direction = moved({0, 0}, snake.heading());
    return {
        {"xs", listOfCoordinates(game.level(), snake, &Cell::column)},
        {"ys", listOfCoordinates(game.level(), snake, &Cell::row)},
        {"xs2", listOfCoordinates(game.level(), second, &Cell::column)},
        {"ys2", listOfCoordinates(game.level(), second, &Cell::row)},
        {"dx", QString::number(direction.column)},
        {"dy", QString::number(direction.row)},
        {"score", QString::number(snake.score())},
        {"score2", QString::number(second.score())},
        {"level no", QString::number(m_workspace.document.levelIndex() + 1)},
        {"gap", QString::number(std::chrono::duration<double>(gap).count())},
        {"next", session != nullptr && session->deadline()
                     ? inSeconds(*session->deadline() - play.startTime())
                     : "0"},
        {"paused", play.isPaused() ? "1" : "0"},
    };
}

void VariablesView::refresh() {
    if (!isVisible())
        return;
    const PlayController& play = m_workspace.play;
    m_lastChange = play.now();
    if (!m_timerClock.isActive())
        m_timerClock.start();
    showTimer();

    const Level& level = m_workspace.document.level();
    for (QWidget* part : std::as_const(m_forOne))
        part->setVisible(!play.isForTwo());
    for (QWidget* part : std::as_const(m_forTwo))
        part->setVisible(play.isForTwo());
    if (!play.isActive() && isBroken(level)) {
        for (ElidedLabel* value : std::as_const(m_values))
            value->clear();
        m_explanation->setText(describeProblems(level));
        return;
    }
    const std::optional<Timeline> start = play.isActive() ? std::nullopt : std::optional(Timeline(level, 1));
    const Timeline& timeline = start ? *start : play.session()->timeline();
    const QHash<QString, QString> values = valuesOf(timeline.game());
    const auto differs = [&](const QString& name) { return m_values[name]->text() != values[name]; };
    const QStringList names = values.keys();
    if (std::ranges::any_of(names, differs) || start) {
        for (const QString& name : names) {
            const bool isNews = !start && differs(name) && !m_values[name]->text().isEmpty();
            setRole(m_values[name], isNews ? "changed" : "value");
            m_values[name]->setFullText(values[name]);
        }
    }
    m_explanation->setText(explainLastTick(timeline));
}

void VariablesView::showTimer() {
    const PlayController& play = m_workspace.play;
    const bool rests = play.isActive() && m_timer == Timer::RestsInPause && !play.session()->wakeTime() &&
                       play.now() - m_lastChange > std::chrono::seconds(3);
    if (rests || !play.isActive())
        m_timerClock.stop();
    m_values["timer"]->setText(
        rests ? tr("runs on") : inSeconds(play.isActive() ? play.now() - play.startTime() : Time::zero()));
}

} // namespace garden
