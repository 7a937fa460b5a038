#include "tests/outside/games/engine/cases.h"

#include "editor/packs/pack_file.h"
#include "tests/outside/games/engine/states.h"
#include "tests/support/steered_games.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

#include <utility>

namespace garden {
namespace {

/// Mostly towards the apple, so that levels are won.
Heading playersKey(Dice& dice, const Game& game, Player player) {
    const Cell head = game.snake(game.isForTwo() ? player : Player::First).head();
    const Cell apple = game.apple().value_or(head);
    if (dice.percent(20))
        return dice.heading();
    if (apple.column != head.column && (apple.row == head.row || dice.percent(50)))
        return apple.column > head.column ? Heading::Right : Heading::Left;
    return apple.row > head.row ? Heading::Down : Heading::Up;
}

/// One thing that a player or the clock does: on time, early, late, or after a stall.
QString randomSessionEvent(Dice& dice, PlaySession& session, Time& now, const Pack& pack) {
    const bool hasKeysForTwo = pack.hasLevelForTwo();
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
    if (choice > 92 && pack.hasPuzzle()) {
        session.takeBack(now);
        return "back";
    }
    if (choice <= (pack.hasPuzzle() ? 58 : 52) && (hasKeysForTwo || pack.hasPuzzle())) {
        session.moveOn(now);
        return "next";
    }
    const Player player = hasKeysForTwo && dice.percent(50) ? Player::Second : Player::First;
    const Heading key = playersKey(dice, session.game(), player);
    session.steer(key, now, player);
    return QString(letterOf(key)) + (player == Player::Second ? "2" : "");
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

/// Every fourth level is for one. The small boards make the snakes meet.
Pack mixedReplayPack(Dice& dice) {
    Pack pack;
    for (int index = 0; index < 80; ++index) {
        Level level = index % 4 == 3   ? randomLevel(dice, 6, 5)
                      : index % 4 == 0 ? randomLevelForTwo(dice, 12, 9)
                                       : randomLevelForTwo(dice, 6, 5);
        // So that sessions reach the end screen, and begin the count of rounds again.
        if (!level.isForTwo())
            level.rules.goal = 1;
        pack.levels.emplace_back(level);
    }
    // Long snakes in narrow gardens, where they hit their own tails.
    for (int count = 0; count < 4; ++count) {
        pack.levels.emplace_back(Level{.grid = Grid::fromRows({"......", "......", "......", "######",
                                                               "......", "......", "......", "######"}),
                                       .start = {{6, 2}, Heading::Right, 6},
                                       .secondStart = Start{{1, 6}, Heading::Left, 6},
                                       .rules = {.goal = 0}});
    }
    // Two apples fill the grass.
    pack.levels.emplace_back(Level{.grid = Grid::fromRows({":.::", "::.:", "::::", "::::"}),
                                   .start = {{2, 3}, Heading::Up, 1},
                                   .secondStart = Start{{4, 2}, Heading::Up, 1},
                                   .rules = {.goal = 0}});
    return pack;
}

/// Two levels in three are puzzles, and the others have random apples.
Pack puzzleReplayPack(Dice& dice, bool hasLevelsForTwo) {
    Pack pack;
    for (int index = 0; index < 81; ++index) {
        Level level = index % 3 == 0                      ? randomPuzzle(dice, 12, 9)
                      : index % 3 == 1                    ? randomPuzzle(dice, 6, 5, 3)
                      : hasLevelsForTwo && index % 2 == 0 ? randomLevelForTwo(dice, 6, 5)
                                                          : randomLevel(dice, 6, 5);
        if (!level.isPuzzle())
            level.rules.turning = Turning::OnlyWhenSteered;
        pack.levels.emplace_back(level);
    }
    // The first two apples fill the grass, which wins nothing while a third waits under the snake.
    pack.levels.emplace_back(Level{.grid = Grid::fromRows({"...:", "::::", "::::", "::::"}),
                                   .start = {{1, 1}, Heading::Right, 1},
                                   .apples = {{2, 1}, {3, 1}, {1, 1}}});
    return pack;
}

void appendTo(QJsonObject& object, const QString& key, const QJsonValue& value) {
    QJsonArray items = object.take(key).toArray();
    items.append(value);
    object[key] = items;
}

} // namespace

ReplayCases::ReplayCases(Pack played) : pack(std::move(played)) {
    Dice dice(6);
    appendTo(expected, "texts", QString::fromStdString(pack.title));
    for (int index = 0; index < pack.levelCount(); ++index) {
        const Level& level = *pack.levels[index];
        appendTo(expected, "texts", QString::fromStdString(level.name));
        appendTo(expected, "texts", QString::fromStdString(level.hint));
        for (const int seed : {dice.between(1, limits::seed.highest), limits::seed.highest}) {
            const PerPlayer<std::string> moves = randomMovesOfEach(dice, level, seed, 120);
            // One more, which must do nothing once the game is over.
            addGame(index, seed, {{moves[Player::First] + "U", moves[Player::Second] + "L"}});
        }
        if (index > 0)
            addSession(dice, index - 1);
    }
}

const ReplayCases& ReplayCases::forOne() {
    static Dice dice(5);
    static const ReplayCases cases(replayPack(dice));
    return cases;
}

const ReplayCases& ReplayCases::forTwo() {
    static const ReplayCases cases = [] {
        Dice dice(5);
        ReplayCases made(mixedReplayPack(dice));
        for (const QByteArray& line : fixture("two-snakes.jsonl").trimmed().split('\n'))
            made.addWrittenCase(QJsonDocument::fromJson(line).object());
        return made;
    }();
    return cases;
}

ReplayCases ReplayCases::makeWithPuzzles(bool hasLevelsForTwo) {
    Dice dice(hasLevelsForTwo ? 8 : 7);
    ReplayCases made(puzzleReplayPack(dice, hasLevelsForTwo));
    made.addSteeredGames(dice);
    for (const QByteArray& line : fixture("puzzles.jsonl").trimmed().split('\n'))
        made.addWrittenCase(QJsonDocument::fromJson(line).object());
    return made;
}

const ReplayCases& ReplayCases::withPuzzles() {
    static const ReplayCases cases = makeWithPuzzles(false);
    return cases;
}

const ReplayCases& ReplayCases::withPuzzlesAndDuels() {
    static const ReplayCases cases = makeWithPuzzles(true);
    return cases;
}

WriteOptions ReplayCases::unsolved() const {
    WriteOptions options;
    for (const SharedLevel& level : pack.levels)
        options.solved[level.identity()] = std::nullopt;
    return options;
}

int ReplayCases::addLevel(const SharedLevel& level) {
    pack.levels.push_back(level);
    appendTo(expected, "texts", QString::fromStdString(level->name));
    appendTo(expected, "texts", QString::fromStdString(level->hint));
    return pack.levelCount() - 1;
}

void ReplayCases::addSteeredGames(Dice& dice) {
    for (int count = 0; count < 60; ++count) {
        const SteeredGame played = randomSteeredGame(dice, count % 2 == 0);
        QJsonArray states;
        for (const Game& game : played.games)
            states << QJsonArray{replayState(game), game.tick(), QString(letterOf(game.snake().heading()))};
        appendTo(input, "steered",
                 QJsonObject{{"level", addLevel(played.level)},
                             {"seed", played.seed},
                             {"keys", QString::fromStdString(played.keys)}});
        appendTo(expected, "steered", states);
    }
}

void ReplayCases::addGame(int levelIndex, int seed, const PerPlayer<std::string>& moves, QJsonArray states) {
    const std::string& first = moves[Player::First];
    std::string second = moves[Player::Second];
    second.resize(first.size(), '.');
    Game game(*pack.levels[levelIndex], seed);
    for (std::size_t tick = 0; tick <= first.size(); ++tick) {
        if (tick > 0)
            game.play(first[tick - 1], second[tick - 1]);
        if (std::cmp_equal(states.size(), tick))
            states << replayState(game);
    }
    if (game.isForTwo() && !game.isPlaying())
        states << replayVerdict(game);
    appendTo(input, "games",
             QJsonObject{{"level", levelIndex},
                         {"seed", seed},
                         {"moves", QString::fromStdString(first)},
                         {"second_moves", QString::fromStdString(second)}});
    appendTo(expected, "games", states);
}

void ReplayCases::addWrittenCase(const QJsonObject& written) {
    const QJsonObject file{
        {"format", packFileTag}, {"version", packFileVersion}, {"levels", QJsonArray{written["level"]}}};
    const int index = addLevel(readPackFile(QJsonDocument(file).toJson()).pack.levels.front());
    QJsonArray states;
    for (const auto& tick : written["ticks"].toArray())
        states << replayState(tick.toObject());
    std::string moves = written["moves"].toString().toStdString();
    moves.resize(states.size() - 1, '.');
    addGame(index, written["seed"].toInt(1), {{moves, written["second_moves"].toString().toStdString()}},
            states);
}

void ReplayCases::addSession(Dice& dice, int firstIndex) {
    PlaySession session({.levels = {pack.levels[firstIndex], pack.levels[firstIndex + 1]}},
                        [] { return sessionSeed; });
    QJsonArray events;
    QJsonArray states;
    for (Time now{}; events.size() < 200;) {
        const QString key = randomSessionEvent(dice, session, now, pack);
        events << QJsonArray{replayMilliseconds(now), key};
        states << replayState(session);
    }
    appendTo(input, "sessions", QJsonObject{{"level", firstIndex}, {"count", 2}, {"events", events}});
    appendTo(expected, "sessions", states);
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

Pack duelTestPack() {
    Level waiting = walledGarden();
    waiting.start = {{5, 2}};
    waiting.secondStart = {{12, 11}, Heading::Left};
    waiting.rules = {.speedupMs = 0, .waitForKey = true, .firstApple = FirstApple::at({2, 6})};
    Level running = waiting;
    running.rules.waitForKey = false;
    // Both go round and round, for as long as a busy computer takes to send a key.
    for (const Cell gate : {Cell{1, 2}, Cell{16, 2}, Cell{1, 11}, Cell{16, 11}})
        running.grid.set(gate, Tile::Grass);
    return {.title = "Duel test", .levels = {waiting, running, walledGarden()}};
}

} // namespace garden
