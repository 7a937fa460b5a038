#include "tests/outside/games/engine/states.h"

#include "tests/support/duels.h"

namespace garden {
namespace {

QJsonValue replayCell(std::optional<Cell> cell) {
    return cell ? QJsonArray{cell->column, cell->row} : QJsonValue();
}

QJsonArray replayCells(const Snake& snake) {
    QJsonArray cells;
    for (const Cell cell : snake.cells())
        cells << replayCell(cell);
    return cells;
}

QJsonArray replayStateOfOne(const Game& game) {
    return {replayCells(game.snake()),
            replayCell(game.apple()),
            game.score(),
            QStringList{"playing", "won", "crashed"}[static_cast<int>(game.state())],
            crashWord(game.snake()),
            game.gapMs()};
}

QJsonArray replayStateOfTwo(const Game& game) {
    const Snake& blue = game.snake(Player::First);
    const Snake& orange = game.snake(Player::Second);
    return {QJsonArray{replayCells(blue), replayCells(orange)},
            replayCell(game.apple()),
            QJsonArray{blue.score(), orange.score()},
            game.isPlaying() ? "playing" : "over",
            game.isPlaying() ? QJsonValue() : QJsonValue(numberOf(game.winner())),
            QJsonArray{crashWord(blue), crashWord(orange)},
            game.gapMs()};
}

} // namespace

qint64 replayMilliseconds(Time time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

QJsonArray replayState(const Game& game) {
    return game.isForTwo() ? replayStateOfTwo(game) : replayStateOfOne(game);
}

QJsonArray replayState(const QJsonObject& tick) {
    if (!tick.contains("players"))
        return {tick["snake"], tick["apple"], tick["score"], tick["state"], tick["cause"].toString(),
                tick["gap_ms"]};
    const QJsonValue blue = tick["players"][0];
    const QJsonValue orange = tick["players"][1];
    return {QJsonArray{blue["snake"], orange["snake"]},
            tick["apple"],
            QJsonArray{blue["score"], orange["score"]},
            tick["state"],
            tick.contains("winner") ? tick["winner"] : QJsonValue(),
            QJsonArray{blue["cause"].toString(), orange["cause"].toString()},
            tick["gap_ms"]};
}

QJsonArray replayState(const PlaySession& session) {
    const QStringList screens{"title",   "banner", "ready",    "running", "frozen",
                              "crashed", "won",    "finished", "over",    "solved"};
    const std::optional<Time> wake = session.wakeTime();
    QJsonArray state{screens[static_cast<int>(session.phase())],
                     session.isPaused(),
                     wake ? replayMilliseconds(*wake) : QJsonValue(),
                     session.levelIndex(),
                     session.totalApples(),
                     replayState(session.game())};
    if (session.game().isForTwo()) {
        QJsonArray awaited;
        for (const Player player : session.awaited())
            awaited << numberOf(player);
        state << describeRoundsWon(session.roundsWon()) << awaited << session.canMoveOn();
    }
    return state;
}

QJsonArray replayVerdict(const Game& game) {
    return {describeWinner(game.winner()), reasonsOnCard(game).join(' ')};
}

} // namespace garden
