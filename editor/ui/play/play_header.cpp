#include "editor/ui/play/play_header.h"

#include "editor/base/text.h"
#include "editor/base/words/game_messages.h"
#include "editor/base/words/level_messages.h"
#include "editor/ui/common/controls.h"
#include "editor/ui/common/icons.h"
#include "editor/ui/common/star_row.h"

#include <QHBoxLayout>

namespace garden {
namespace {

/// A button only because that shows an icon beside its words.
QToolButton* snakeScore(Player player) {
    auto* score = new QToolButton;
    score->setObjectName(QString("score%1").arg(numberOf(player)));
    score->setProperty("role", "score");
    score->setIcon(snakeIcon(player));
    score->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    score->setFocusPolicy(Qt::NoFocus);
    score->setAttribute(Qt::WA_TransparentForMouseEvents);
    return score;
}

/// A puzzle's moves, its par, and the stars that are still to be had. It hides on any other level.
QWidget* puzzleFigures(const Workspace& workspace, QWidget* parent) {
    auto* figures = new QWidget(parent);
    QLabel* moves = plainLabel({}, "score");
    moves->setObjectName("moves");
    QLabel* par = plainLabel({}, "figure");
    par->setObjectName("playPar");
    auto* stars = new StarRow;
    stars->setObjectName("playStars");
    stars->setToolTip(PlayHeader::tr("The stars that so many moves would earn"));
    auto* layout = tightLayout<QHBoxLayout>(figures);
    for (QWidget* part : std::initializer_list<QWidget*>{moves, par, stars})
        layout->addWidget(part);

    const auto refresh = [=, &workspace] {
        const PlaySession* session = workspace.play.session();
        const bool isPuzzle = session != nullptr && session->game().level().isPuzzle();
        figures->setVisible(isPuzzle);
        if (!isPuzzle)
            return;
        const Diagnosis* diagnosis = workspace.doctor.current();
        const std::optional<Par> shortest = diagnosis != nullptr ? diagnosis->par() : std::nullopt;
        moves->setText(describeMoves(session->game().tick()));
        par->setText(describePar(shortest.value_or(Par())));
        par->setVisible(shortest.has_value());
        stars->setStars(starsFor(session->game().tick(), shortest), mostStars);
        stars->setVisible(shortest.has_value());
    };
    QObject::connect(&workspace.doctor, &DoctorRunner::currentChanged, figures, refresh);
    runNowAndOn(&workspace.play, &PlayController::changed, figures, refresh);
    return figures;
}

} // namespace

PlayHeader::PlayHeader(const Workspace& workspace) {
    const PlayController& play = workspace.play;
    auto* firstLine = new QWidget;
    firstLine->setMinimumHeight(28);
    auto* layout = tightLayout<QHBoxLayout>(firstLine);
    const auto addFigure = [layout](const char* name, const char* role) {
        QLabel* label = plainLabel({}, role);
        label->setObjectName(name);
        layout->addWidget(label);
        return label;
    };
    QLabel* score = addFigure("score", "score");
    const PerPlayer<QToolButton*> scores{{snakeScore(Player::First), snakeScore(Player::Second)}};
    for (QToolButton* each : scores.values)
        layout->addWidget(each);
    QLabel* rounds = addFigure("rounds", "figure");
    layout->addWidget(puzzleFigures(workspace, firstLine));
    QLabel* total = addFigure("total", "figure");
    QLabel* length = addFigure("length", "figure");
    QLabel* speed = addFigure("speed", "figure");
    speed->setToolTip(tr("The seconds between two moves"));
    QLabel* yourMove = addFigure("yourMove", "good");
    yourMove->setText(tr("Your move"));
    yourMove->setToolTip(tr("The snake moves only when you steer."));
    QLabel* faulty = addFigure("faultyClock", "faulty");
    faulty->setText(tr("Faulty clock"));
    faulty->setToolTip(
        tr("This is only a demonstration. It ends when play stops, and is never saved or exported."));
    auto* hint = new ElidedLabel("muted");
    hint->setObjectName("playHint");
    layout->addSpacing(4);
    layout->addWidget(hint, 1);
    layout->addStretch();
    // A puzzle's figures leave its hint no room, so that has a line of its own.
    auto* puzzleHint = new ElidedLabel("muted");
    puzzleHint->setObjectName("puzzleHint");
    auto* lines = tightLayout<QVBoxLayout>(this, 2);
    lines->addWidget(firstLine);
    lines->addWidget(puzzleHint);

    const auto refresh = [=, &play, &view = workspace.view] {
        const PlaySession* session = play.session();
        if (session == nullptr)
            return;
        const Game& game = session->game();
        const bool isForTwo = game.isForTwo();
        score->setVisible(!isForTwo);
        rounds->setVisible(isForTwo);
        for (const Player player : bothPlayers) {
            scores[player]->setVisible(isForTwo);
            scores[player]->setText(QString("%1 %2").arg(
                snakeName(player), scoreOutOfGoal(game.snake(player).score(), game.level())));
        }
        const PerPlayer<int> won = session->roundsWon();
        rounds->setText(tr("Rounds %1–%2").arg(won[Player::First]).arg(won[Player::Second]));
        score->setText(describeScore(game, play.session()->pack().pictures));
        const bool isPuzzle = game.level().isPuzzle();
        total->setText(tr("Total %1").arg(session->totalApples()));
        total->setVisible(session->pack().levelCount() > 1 && !isForTwo && !isPuzzle);
        length->setText(tr("Length %1").arg(game.length()));
        speed->setText(tr("%1 s a move").arg(inSeconds(game.gapMs())));
        // In a projector's large type there is room for little more than the hint.
        length->setVisible(!view->projector && !isForTwo && !isPuzzle);
        const bool isSteered = session->movesOnlyWhenSteered();
        speed->setVisible(!view->projector && !play.options().clock.isFaulty() && !isSteered &&
                          !(isPuzzle && session->hasPilot()));
        yourMove->setVisible(isSteered && session->phase() == PlaySession::Phase::Running &&
                             !session->isPaused() && session->people().size() == 1);
        faulty->setVisible(play.options().clock.isFaulty());
        const QString advice = toQString(game.level().hint);
        hint->setFullText(advice);
        hint->setVisible(!isPuzzle);
        puzzleHint->setFullText(advice);
        puzzleHint->setVisible(isPuzzle && !advice.isEmpty());
    };
    connect(&play, &PlayController::changed, this, refresh);
    connect(&workspace.view, &ViewState::changed, this, refresh);
    refresh();
}

} // namespace garden
