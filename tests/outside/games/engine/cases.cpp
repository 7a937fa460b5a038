#include "tests/outside/games/engine/cases.h"

#include "core/game/play_session.h"
#include "tests/support/random_levels.h"

#include <QJsonArray>

namespace garden {
namespace {

QJsonArray replayCell(Cell cell) {
    return {cell.column, cell.row};
}

QJsonArray replayGameState(const Game& game) {
    QJsonArray snake;
    for (const Cell cell : game.snake())
        snake << replayCell(cell);
    const QString cause = QStringList{"wall", "edge", "self"}[static_cast<int>(game.crashCause())];
    const std::optional<Cell> apple = game.apple();
    return {snake,
            apple ? replayCell(*apple) : QJsonValue(),
            game.score(),
            QStringList{"playing", "won", "crashed"}[static_cast<int>(game.state())],
            game.state() == GameState::Crashed ? cause : "",
            game.gapMs()};
}

qint64 replayMilliseconds(Time time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

QJsonArray replaySessionState(const PlaySession& session) {
    const QStringList screens{"title", "banner", "ready", "running", "frozen", "crashed", "won", "finished"};
    const std::optional<Time> wake = session.wakeTime();
    return {screens[static_cast<int>(session.phase())],
            session.isPaused(),
            wake ? replayMilliseconds(*wake) : QJsonValue(),
            session.levelIndex(),
            session.totalApples(),
            replayGameState(session.game())};
}

/// Mostly towards the apple, so that levels are won.
Heading playersKey(Dice& dice, const Game& game) {
    const Cell apple = game.apple().value_or(game.head());
    if (dice.percent(20))
        return dice.heading();
    if (apple.column != game.head().column && (apple.row == game.head().row || dice.percent(50)))
        return apple.column > game.head().column ? Heading::Right : Heading::Left;
    return apple.row > game.head().row ? Heading::Down : Heading::Up;
}

/// One thing that a player or the clock does: on time, early, late, or after a stall.
QString randomSessionEvent(Dice& dice, PlaySession& session, Time& now) {
    const int choice = dice.between(1, 100);
    if (choice <= 35) {
        const int late = dice.percent(85) ? dice.between(-1, 3) : dice.between(0, 1200);
        now = std::max(now, session.wakeTime().value_or(now) + std::chrono::milliseconds(late));
        session.wake(now);
        return "wake";
    }
    now += std::chrono::milliseconds(dice.between(0, session.isPaused() ? 3000 : 20));
    if (choice <= 38) {
        session.isPaused() ? session.resume(now) : session.pause(now);
        return "pause";
    }
    if (choice <= 50) {
        session.proceed(now);
        return "go";
    }
    const Heading key = playersKey(dice, session.game());
    session.steer(key, now);
    return QString(letterOf(key));
}

Pack replayPack(Dice& dice) {
    const std::array awkward{"</script><!--", "\"\"\" ''' \\ `${1}`", "=1+1 %1", "Сад 庭 🐍",
                             "a\nLEVELS = [\r\t\u2028\x01"};
    Pack pack{.title = awkward[0]};
    for (int index = 0; index < 78; ++index) {
        Level level = index % 2 == 0 ? randomLevel(dice) : randomLevel(dice, 6, 5);
        level.name = awkward.at(index % awkward.size());
        level.hint = awkward.at((index + 1) % awkward.size());
        pack.levels.emplace_back(level);
    }
    pack.levels.emplace_back(Level{.grid = Grid(96, 72), .start = {{96, 72}, Heading::Down, 60}});
    // No cell is off the head's lines, and one apple fills the grass.
    pack.levels.emplace_back(Level{.grid = Grid::fromRows({"..##", "####", "####", "####"}),
                                   .start = {{1, 1}, Heading::Right, 1},
                                   .rules = {.goal = 0, .firstApple = {FirstApple::Kind::OffLine}}});
    return pack;
}

} // namespace

ReplayCases::ReplayCases() {
    Dice dice(5);
    pack = replayPack(dice);
    QJsonArray texts{QString::fromStdString(pack.title)};
    QJsonArray games;
    QJsonArray gameStates;
    for (int index = 0; index < pack.levelCount(); ++index) {
        const Level& level = *pack.levels[index];
        texts << QString::fromStdString(level.name) << QString::fromStdString(level.hint);
        for (const int seed : {dice.between(1, limits::seed.highest), limits::seed.highest}) {
            const std::string moves = randomMoves(dice, level, seed, 120) + "U";
            Game game(level, seed);
            QJsonArray states;
            states << replayGameState(game);
            for (const char move : moves) {
                game.play(move);
                states << replayGameState(game);
            }
            games << QJsonObject{{"level", index}, {"seed", seed}, {"moves", QString::fromStdString(moves)}};
            gameStates << states;
        }
    }

    QJsonArray sessions;
    QJsonArray sessionStates;
    for (int first = 0; first + 2 <= pack.levelCount(); ++first) {
        PlaySession session({.levels = {pack.levels[first], pack.levels[first + 1]}},
                            [] { return sessionSeed; });
        QJsonArray events;
        QJsonArray states;
        for (Time now{}; events.size() < 200;) {
            const QString key = randomSessionEvent(dice, session, now);
            events << QJsonArray{replayMilliseconds(now), key};
            states << replaySessionState(session);
        }
        sessions << QJsonObject{{"level", first}, {"count", 2}, {"events", events}};
        sessionStates << states;
    }
    input = {{"games", games}, {"sessions", sessions}};
    expected = {{"texts", texts}, {"games", gameStates}, {"sessions", sessionStates}};
}

Pack windowTestPack() {
    Level first = walledGarden();
    first.hint = "<img src=x onerror=alert(1)> =1+1 Сад 🐍";
    first.rules = {.goal = 1, .speedupMs = 0, .waitForKey = true, .firstApple = FirstApple::at({6, 6})};
    Level second = first;
    second.name = std::string("</script>\0\n庭", 14);
    second.grid.set({5, 5}, Tile::Wall);
    second.rules.firstApple.cell = {14, 10};
    return {.title = "Window test </script><b>\"\"\"", .levels = {first, second}};
}

} // namespace garden
