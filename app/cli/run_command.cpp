#include "app/cli/command.h"

#include "core/game/game.h"
#include "editor/messages/keywords.h"
#include "editor/messages/text.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace garden {
namespace {

QByteArray tickLine(const Game& game) {
    constexpr std::array states{"playing", "won", "crashed"};
    constexpr std::array causes{"wall", "edge", "self"};
    const auto pair = [](Cell cell) { return QJsonValue(QJsonArray{cell.column, cell.row}); };
    QJsonArray snake;
    for (const Cell cell : game.snake())
        snake.append(pair(cell));
    QJsonObject line{
        {"tick", game.tick()},
        {"snake", snake},
        {"heading", keywords::spell(keywords::headings, game.heading())},
        {"apple", game.apple() ? pair(*game.apple()) : QJsonValue()},
        {"score", game.score()},
        {"gap_ms", game.gapMs()},
        {"state", keywords::spell(states, game.state())},
    };
    if (game.state() == GameState::Crashed)
        line["cause"] = keywords::spell(causes, game.crashCause());
    return QJsonDocument(line).toJson(QJsonDocument::Compact) + '\n';
}

/// The letters of the moves, checked before any is played. Blanks and line ends are not ticks.
QByteArray checkedMoves(const Invocation& call) {
    QString text = call.required("moves");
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

ExitCode runMoves(const Invocation& call) {
    const int seed = call.requiredSeed();
    const QByteArray moves = checkedMoves(call);
    Game game(call.playableLevel(), seed);
    call.print(tickLine(game));
    for (const char move : moves) {
        if (!game.isPlaying())
            break;
        game.play(move);
        call.print(tickLine(game));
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
        },
        runMoves,
    };
}

} // namespace garden
