#include "app/cli/command.h"

#include "core/game/round.h"
#include "editor/base/keywords.h"
#include "editor/base/text.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

QJsonValue cellPair(Cell cell) {
    return QJsonArray{cell.column, cell.row};
}

QJsonObject snakeFields(const Snake& snake) {
    QJsonArray cells;
    for (const Cell cell : snake.cells())
        cells.append(cellPair(cell));
    QJsonObject fields{{"snake", cells},
                       {"heading", keywords::spell(keywords::headings, snake.heading())},
                       {"score", snake.score()}};
    if (const std::optional<CrashCause> cause = snake.crashCause())
        fields["cause"] = keywords::spell(keywords::crashCauses, *cause);
    return fields;
}

QJsonObject gameFields(const Game& game) {
    constexpr std::array states{"playing", "won", "crashed"};
    QJsonObject fields = snakeFields(game.snakes().front());
    fields["state"] = keywords::spell(states, game.state());
    return fields;
}

QJsonObject duelFields(const Duel& duel) {
    QJsonObject fields{{"players", QJsonArray{snakeFields(duel.snake(Player::First)),
                                              snakeFields(duel.snake(Player::Second))}},
                       {"state", duel.isPlaying() ? "playing" : "over"}};
    if (!duel.isPlaying())
        fields["winner"] = numberOf(duel.winner());
    return fields;
}

QByteArray tickLine(const Round& round) {
    QJsonObject line = round.isDuel() ? duelFields(round.duel()) : gameFields(round.game());
    const std::optional<Cell> apple = round.lawn().apple();
    line["tick"] = round.tick();
    line["apple"] = apple ? cellPair(*apple) : QJsonValue();
    line["gap_ms"] = round.gapMs();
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

ExitCode runMoves(Invocation& call) {
    const int seed = call.requiredSeed();
    const bool hasSecond = call.has("second-moves");
    if (hasSecond && call.required("moves") == "-" && call.required("second-moves") == "-")
        throw call.wrongUsage(Text::tr("Only one of --moves and --second-moves can read standard input."));
    QByteArray moves = checkedMoves(call, "moves");
    QByteArray secondMoves = hasSecond ? checkedMoves(call, "second-moves") : QByteArray();
    moves = moves.leftJustified(secondMoves.size(), '.');
    secondMoves = secondMoves.leftJustified(moves.size(), '.');
    Round round(std::make_shared<const Arena>(call.playableLevel()), seed);
    if (hasSecond && !round.isDuel())
        throw call.wrongUsage(Text::tr("This level has one snake. --second-moves needs a level for two."));
    call.print(tickLine(round));
    while (round.isPlaying() && round.tick() < moves.size()) {
        round.play(moves.at(round.tick()), secondMoves.at(round.tick()));
        call.print(tickLine(round));
    }
    return ExitCode::Done;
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

} // namespace garden
