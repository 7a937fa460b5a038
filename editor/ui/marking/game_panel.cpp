#include "editor/ui/marking/game_panel.h"

#include "editor/base/text.h"
#include "editor/classroom/class_games.h"
#include "editor/marking/mark_words.h"
#include "editor/ui/board/board_view.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/message_boxes.h"
#include "editor/ui/marking/blocks_beside.h"
#include "editor/ui/marking/game_screen.h"
#include "editor/ui/marking/play_game_dialog.h"
#include "editor/ui/marking/result_art.h"
#include "editor/ui/marking/watch_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>

namespace garden {

using marking::Check;
using marking::Result;

GamePanel::GamePanel(ClassCollector& collector)
    : m_collector(collector), m_title(new ElidedLabel("muted", Qt::ElideLeft)),
      m_choose(quietButton(tr("Count This One"), "countThisGame", "link")),
      m_other(quietButton({}, "nextFile", "link")),
      m_level(quietButton(tr("Its Level"), "showLevelOfGame", "link")), m_screen(new GameScreen),
      m_check(new QComboBox), m_sentence(wrappingLabel({}, "good")), m_advice(wrappingLabel()),
      m_resultTitle(plainLabel(tr("Counts as"), "dockTitle")), m_result(new QComboBox),
      m_reached(new QComboBox),
      m_blocks(new BlocksBeside(tr("Click Watch to see their blocks beside the card's."))),
      m_watch(quietButton(tr("Watch"), "watchGame")), m_play(quietButton(tr("Play"), "playGame")) {
    setObjectName("gamePanel");
    m_check->setObjectName("check");
    m_check->setAccessibleName(tr("Check"));
    m_check->setMaxVisibleItems(marking::allChecks.size());
    m_sentence->setObjectName("gameSentence");
    m_advice->setObjectName("gameAdvice");
    m_result->setObjectName("result");
    m_result->setAccessibleName(m_resultTitle->text());
    m_result->setToolTip(
        tr("Choose another result if you know better. It goes on the slip and into the markbook."));
    m_watch->setToolTip(tr("Winds the game back and forth, with its variables"));
    m_play->setIcon(themedIcon("play", &Theme::accent));
    for (const Check one : marking::allChecks)
        m_check->addItem(QString::number(stepOf(one)) + " · " + titleOf(one));
    for (const Result result : {Result::Works, Result::Fails, Result::NotYet, Result::Unsure})
        m_result->addItem(labelOf(result));
    m_reached->setObjectName("stepReached");
    m_reached->setPlaceholderText(tr("Choose how far the whole game works"));
    m_reached->setAccessibleName(m_reached->placeholderText());
    for (int step = 0; step < marking::stepCount; ++step)
        m_reached->addItem(marking::describeStepReached(step));
    arrange();

    connect(m_other, &QPushButton::clicked, this, [this] {
        const std::vector<int> files = theirFiles();
        const auto next = std::ranges::upper_bound(files, m_index);
        emit handInChosen(next == files.end() ? files.front() : *next);
    });
    connect(m_choose, &QPushButton::clicked, this, [this] {
        m_collector.note([this](ClassList& list) { list.chooseGame(m_index); });
        showGame(m_index);
    });
    connect(m_level, &QPushButton::clicked, this, &GamePanel::levelWanted);
    connect(m_check, &QComboBox::activated, this, &GamePanel::showCheck);
    connect(m_result, &QComboBox::activated, this, [this](int result) {
        m_collector.note(
            [&](ClassList& list) { list.overrule(m_index, check(), static_cast<Result>(result)); });
        showCheck();
    });
    connect(m_reached, &QComboBox::activated, this, &GamePanel::settleUpTo);
    connect(m_watch, &QPushButton::clicked, this, &GamePanel::watch);
    connect(m_play, &QPushButton::clicked, this, [this] {
        const std::shared_ptr<const marking::MarkedGame> game = handIn().game;
        PlayGameDialog(this, game->marks, windowTitleOfGame()).exec();
    });
}

void GamePanel::arrange() {
    constexpr QSize screenSize(262, 222);
    QPushButton* file = quietButton(tr("Show Their File"), "showTheirFile", "link");
    file->setToolTip(tr("Opens the folder that it is in"));
    connect(file, &QPushButton::clicked, this,
            [this] { showInFolder(m_collector.list().inputOf(handIn()).path); });
    m_screen->setFixedSize(screenSize);
    m_screen->board().setMinimumHeight(120);
    for (QComboBox* choice : {m_check, m_result, m_reached}) {
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choice->setFocusPolicy(Qt::StrongFocus);
        ignoreWheelUnlessFocused(choice);
    }
    m_advice->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    scroller->setMinimumHeight(2 * fontMetrics().lineSpacing());
    scroller->setWidget(m_advice);

    auto* title = new QHBoxLayout;
    title->addWidget(m_title, 1);
    title->addWidget(m_choose);
    title->addWidget(m_level);
    // It must stay under the pointer, whichever of those two is shown.
    title->addWidget(m_other);
    title->addWidget(file);
    auto* result = new QHBoxLayout;
    result->addWidget(m_resultTitle);
    result->addWidget(m_result, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_watch);
    buttons->addWidget(m_play);
    auto* column = new QWidget;
    auto* words = tightLayout<QVBoxLayout>(column, 4);
    words->addWidget(m_check);
    words->addWidget(m_sentence);
    words->addWidget(scroller, 1);
    words->addLayout(result);
    words->addWidget(m_reached);
    words->addLayout(buttons);
    column->setMinimumHeight(screenSize.height());
    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(m_screen, 0, Qt::AlignTop);
    top->addWidget(column, 1);
    auto* layout = tightLayout<QVBoxLayout>(this, 4);
    layout->addLayout(title);
    layout->addLayout(top);
    layout->addWidget(m_blocks, 1000);
    layout->addStretch(1);
}

Check GamePanel::check() const {
    return marking::allChecks[m_check->currentIndex()];
}

bool GamePanel::isPlayable() const {
    return handIn().isMarked() &&
           (!handIn().game->isPython() || !hasDrawnNothing(*handIn().game->marks.sample));
}

std::vector<int> GamePanel::theirFiles() const {
    const ClassList& list = m_collector.list();
    std::vector<int> firsts;
    for (const int index : list.pupilOf(handIn()).handIns) {
        const HandIn& other = list.handIns()[index];
        if ((!other.isFolded() || index == m_index) &&
            (firsts.empty() || list.handIns()[firsts.back()].file != other.file))
            firsts.push_back(index);
    }
    return firsts;
}

QString GamePanel::windowTitleOfGame() const {
    return Text::tr("%1: %2").arg(nameOrQuestion(m_collector.list().pupilOf(handIn())),
                                  m_collector.list().fileOf(handIn()).origin.ownPath);
}

void GamePanel::showGame(int index) {
    m_index = index;
    const ClassFile& file = m_collector.list().fileOf(handIn());
    m_title->setFullText(file.origin.ownPath);
    m_title->setToolTip(plainToolTip(file.input.name));
    const int fileCount = static_cast<int>(theirFiles().size());
    m_other->setText(tr("Next of Their %n Files", nullptr, fileCount));
    m_other->setVisible(fileCount > 1);
    const bool counts = gameOf(m_collector.list(), m_collector.list().pupilOf(handIn())) == index;
    m_choose->setVisible(!counts);
    m_level->setVisible(counts && (handIn().level || file.hasDraft));
    for (QWidget* part : QList<QWidget*>{m_screen, m_check, m_resultTitle, m_result, m_watch, m_play})
        part->setVisible(handIn().isMarked());
    m_reached->setVisible(handIn().isMarked() && !isPlayable() &&
                          handIn().game->marks[Check::Moves].result == Result::Unsure);
    if (handIn().isMarked()) {
        for (QWidget* part : QList<QWidget*>{m_screen, m_watch, m_play})
            part->setVisible(isPlayable());
        showTellingCheck([](Check) { return true; });
        return;
    }
    const marking::MarkedGame& game = *handIn().game;
    m_sentence->setText(describeKind(game));
    setRole(m_sentence, "caution");
    m_advice->setText(game.kind == marking::MarkedGame::Kind::NoGame
                          ? tr("Their slip asks them to hand in their game again.")
                      : game.kind == marking::MarkedGame::Kind::NotRun
                          ? tr("Until it has been run, their slip has only your comment.")
                      : game.isPython()
                          ? tr("Read their file to see for yourself. Their slip has only your comment.")
                          : tr("Open it in Scratch to see for yourself. Their slip has only your comment."));
    m_blocks->setBlocks({}, {});
}

void GamePanel::showStep(int step) {
    if (handIn().isMarked())
        showTellingCheck([step](Check one) { return stepOf(one) == step; });
}

/// The first that fails, or else the first that is unsure, or else the last that works.
void GamePanel::showTellingCheck(const std::function<bool(Check)>& isAllowed) {
    const marking::Results results = handIn().results();
    const auto rankOf = [&](Check one) {
        const int place = static_cast<int>(one);
        const int weight = std::array{1, 3, 0, 2}[static_cast<std::size_t>(results.of(one))];
        return std::tuple(isAllowed(one), weight, results.of(one) == Result::Works ? place : -place);
    };
    m_check->setCurrentIndex(static_cast<int>(std::ranges::max(marking::allChecks, {}, rankOf)));
    showCheck();
}

void GamePanel::settleUpTo(int step) {
    m_collector.note([&](ClassList& list) {
        for (const Check one : marking::allChecks)
            list.overrule(m_index, one, stepOf(one) <= step ? Result::Works : Result::NotYet);
    });
    showCheck();
}

void GamePanel::showCheck() {
    const marking::Marks& marks = handIn().game->marks;
    const marking::Results results = handIn().results();
    for (const Check one : marking::allChecks)
        m_check->setItemIcon(static_cast<int>(one), iconOf(results.of(one)));
    for (int result = 0; result < m_result->count(); ++result)
        m_result->setItemIcon(result, iconOf(static_cast<Result>(result)));
    m_result->setCurrentIndex(static_cast<int>(results.of(check())));
    m_reached->setCurrentIndex(results.step().value_or(-1));

    const marking::Finding& finding = marks[check()];
    const bool isFault = finding.result == Result::Fails;
    const bool isUnrunnable = finding.result == Result::Unsure && finding.doubt == marking::Doubt::Unrunnable;
    const marking::Explanation explanation =
        isFault || isUnrunnable ? finding.run->explain(check(), false) : marking::Explanation();
    marking::Still still = stillOf(isFault ? *finding.run : *marks.sample, marks.appleSprite);
    QStringList advice;
    if (isFault) {
        still.scene.mark(finding.cells, Mark::Changed);
        m_sentence->setText(describeFault(finding));
        advice << adviseOnFault(finding, explanation);
    } else if (finding.result == Result::Unsure) {
        m_sentence->setText(describeDoubt(finding, handIn().game->code));
        const bool needsRealGame =
            isUnrunnable || finding.doubt == marking::Doubt::NeedsPixels || !isPlayable();
        advice << (!needsRealGame              ? tr("Play it, and choose the result yourself.")
                   : handIn().game->isPython() ? tr("Read their file, and choose the result yourself.")
                                               : tr("Open it in Scratch, and choose the result yourself."));
    } else {
        m_sentence->setText(finding.result == Result::Works ? tr("This was seen to work.")
                            : results.isAsked(check())      ? tr("The game has not begun this.")
                                                            : tr("A game for two needs no next level."));
        advice << describeProgress(results);
        for (const marking::Tip tip : marks.tips)
            advice << describeTip(tip);
    }
    if (handIn().notes.overrules.contains(check())) {
        advice = {tr("Snake Garden had found: %1").arg(m_sentence->text())};
        m_sentence->setText(tr("You have changed this result."));
    }
    if (handIn().notes.isAgain && !m_collector.list().pupilOf(handIn()).notes.remarks.comment.isEmpty())
        advice.prepend(Text::tr("This is new since you wrote your comment. Check that it still fits."));
    if (!gameOf(m_collector.list(), m_collector.list().pupilOf(handIn())))
        advice.prepend(
            tr("It is not certain which of their games is the newest. Choose one with Count This One."));
    setRole(m_sentence, roleOf(results.of(check())));
    m_advice->setText(advice.join('\n'));
    m_screen->showStill(still);
    m_blocks->setBlocks(explanation, explanation.isPython ? Text::tr("Their lines") : tr("Their blocks"));
}

void GamePanel::watch() {
    if (isPlayable())
        WatchDialog(this, handIn().game->marks, check(), windowTitleOfGame(), WatchDialog::Audience::Teacher)
            .exec();
}

} // namespace garden
