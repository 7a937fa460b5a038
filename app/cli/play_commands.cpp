#include "app/cli/command.h"
#include "core/doctor/autopilot.h"
#include "core/game/game.h"
#include "editor/base/json_text.h"
#include "editor/base/keywords.h"
#include "editor/base/text.h"
#include "editor/doctor/doctor_messages.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

QJsonObject snakeFields(const Snake& snake) {
    QJsonObject fields{{"snake", cellsAsJson(snake.cells())},
                       {"heading", keywords::spell(keywords::headings, snake.heading())},
                       {"score", snake.score()}};
    if (const std::optional<CrashCause> cause = snake.crashCause())
        fields["cause"] = keywords::spell(keywords::crashCauses, *cause);
    return fields;
}

QByteArray tickLine(const Game& game) {
    QJsonObject line;
    if (game.isForTwo()) {
        line["players"] =
            QJsonArray{snakeFields(game.snake(Player::First)), snakeFields(game.snake(Player::Second))};
        line["state"] = game.isPlaying() ? "playing" : "over";
        if (!game.isPlaying())
            line["winner"] = numberOf(game.winner());
    } else {
        line = snakeFields(game.snake());
        line["state"] = keywords::spell(std::array{"playing", "won", "crashed"}, game.state());
    }
    const std::optional<Cell> apple = game.apple();
    line["tick"] = game.tick();
    line["apple"] = apple ? cellAsJson(*apple) : QJsonValue();
    line["gap_ms"] = game.gapMs();
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

/// The letters of the moves, checked before any is played. Blanks and line ends are not ticks.
QByteArray checkedMoves(const Invocation& call, const QString& option) {
    QString text = call.required(option);
    if (text == "-")
        text = QString::fromUtf8(call.console().in.readAll());
    QByteArray moves;
    for (const QChar letter : std::as_const(text)) {
        if (letter.isSpace())
            continue;
        if (letter != '.' && !headingFromLetter(letter.toLatin1())) {
            throw call.wrongUsage(Text::tr("Move %1 is \"%2\". Use U, D, L, R, or a dot for no key.")
                                      .arg(moves.size() + 1)
                                      .arg(letter));
        }
        moves += letter.toLatin1();
    }
    return moves;
}

/// A puzzle leaves nothing to chance, so it needs none.
int seedFor(const Invocation& call, const Level& level) {
    return level.isPuzzle() && !call.has("seed") ? 1 : call.requiredSeed();
}

ExitCode runMoves(Invocation& call) {
    const bool hasSecond = call.has("second-moves");
    if (hasSecond && call.required("moves") == "-" && call.required("second-moves") == "-")
        throw call.wrongUsage(Text::tr("Only one of --moves and --second-moves can read standard input."));
    QByteArray moves = checkedMoves(call, "moves");
    QByteArray secondMoves = hasSecond ? checkedMoves(call, "second-moves") : QByteArray();
    moves = moves.leftJustified(secondMoves.size(), '.');
    secondMoves = secondMoves.leftJustified(moves.size(), '.');
    const Level level = call.playableLevel();
    Game game(level, seedFor(call, level));
    if (hasSecond && !game.isForTwo())
        throw call.wrongUsage(Text::tr("This level has one snake. --second-moves needs a level for two."));
    call.print(tickLine(game));
    while (game.isPlaying() && game.tick() < moves.size()) {
        game.play(moves.at(game.tick()), secondMoves.at(game.tick()));
        call.print(tickLine(game));
    }
    return ExitCode::Done;
}

ExitCode printSolution(Invocation& call) {
    const Level level = call.playableLevel();
    const int seed = seedFor(call, level);
    if (level.isForTwo()) {
        throw Refusal{
            Note{Text::later("This level is for two snakes, and no moves can win whatever the other does.")}
                .located(call.firstInput())};
    }
    const Diagnosis diagnosis = diagnose(level);
    if (const std::optional<std::string> moves = solve(level, diagnosis, seed)) {
        call.print(QByteArray::fromStdString(*moves) + '\n');
        return ExitCode::Done;
    }
    const LaterText verdict = verbatim(describeVerdict(level, diagnosis));
    call.report(call.firstInput(),
                {level.isPuzzle()
                     ? Text::later("%1. %2").arg(verdict,
                                                 verbatim(describeFinding(level, diagnosis.findings.front())))
                     : Text::later("The autopilot found no way to win with seed %1. The doctor says: %2.")
                           .arg(seed, verdict)});
    return ExitCode::BadResult;
}

} // namespace

Command runCommand() {
    return {
        "run",
        Text::tr("FILE --seed N --moves MOVES [OPTION...]"),
        Text::tr("Play one level without a clock, and print a line of JSON for each tick."),
        "spring.snakepack --seed 1 --moves ..UU.L",
        {
            seedOption(),
            {"moves",
             Text::tr("One letter a tick: U, D, L, R, or a dot for no key.\n- reads standard input."),
             Text::tr("MOVES")},
            {"second-moves", Text::tr("The same for the second snake of a level for two."),
             Text::tr("MOVES")},
        },
        runMoves,
    };
}

Command solveCommand() {
    return {
        "solve",
        Text::tr("FILE --seed N [OPTION...]"),
        Text::tr("Print the autopilot's winning moves, or a puzzle's shortest win, ready for run --moves."),
        "spring.snakepack --seed 1 --level 2",
        {seedOption()},
        printSolution,
    };
}

} // namespace garden
