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

QJsonArray replayGameState(const Game& game) {
    return {replayCells(game.snakes().front()),
            replayCell(game.apple()),
            game.score(),
            QStringList{"playing", "won", "crashed"}[static_cast<int>(game.state())],
            crashWord(game.snakes().front()),
            game.gapMs()};
}

QJsonArray replayDuelState(const Duel& duel) {
    const Snake& blue = duel.snake(Player::First);
    const Snake& orange = duel.snake(Player::Second);
    return {QJsonArray{replayCells(blue), replayCells(orange)},
            replayCell(duel.apple()),
            QJsonArray{blue.score(), orange.score()},
            duel.isPlaying() ? "playing" : "over",
            duel.isPlaying() ? QJsonValue() : QJsonValue(numberOf(duel.winner())),
            QJsonArray{crashWord(blue), crashWord(orange)},
            duel.gapMs()};
}

} // namespace

qint64 replayMilliseconds(Time time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

QJsonArray replayState(const Round& round) {
    return round.isDuel() ? replayDuelState(round.duel()) : replayGameState(round.game());
}

QJsonArray replayState(const QJsonObject& tick) {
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
                              "crashed", "won",    "finished", "over"};
    const std::optional<Time> wake = session.wakeTime();
    QJsonArray state{screens[static_cast<int>(session.phase())],
                     session.isPaused(),
                     wake ? replayMilliseconds(*wake) : QJsonValue(),
                     session.levelIndex(),
                     session.totalApples(),
                     replayState(session.round())};
    if (session.round().isDuel()) {
        QJsonArray awaited;
        for (const Player player : session.awaited())
            awaited << numberOf(player);
        state << describeRoundsWon(session.roundsWon()) << awaited << session.canMoveOn();
    }
    return state;
}

QJsonArray replayVerdict(const Duel& duel) {
    return {describeWinner(duel.winner()), reasonsOnCard(duel).join(' ')};
}

} // namespace garden
