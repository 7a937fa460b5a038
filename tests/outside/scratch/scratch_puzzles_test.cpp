#include "editor/packs/pack_file.h"
#include "editor/scratch/scratch_insert.h"
#include "editor/scratch/scratch_writer.h"
#include "tests/outside/scratch/game_words.h"
#include "tests/outside/scratch/vm_script.h"
#include "tests/support/steered_games.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace garden {
namespace {

QString sortedWords(QStringList words) {
    words.sort();
    return words.join(", ");
}

/// With no clock the gap means nothing, and `tick` also counts the moves that were taken back.
QString withoutClock(const QString& state) {
    return state.section('|', 1, 3) + '|' + state.section('|', 5);
}

/// All that the stage should show of a game for one.
QStringList engineStage(const Game& game) {
    const Level& level = game.level();
    const QString food = level.rules.food == Food::Mouse ? " mouse" : " apple";
    QStringList numbers;
    QStringList faintFood;
    for (int index = game.score(); index < std::ssize(level.apples); ++index) {
        const QString cell = cellWords(level.apples[index]);
        numbers << cell + (index == game.score() ? " next " : " later ") + QString::number(index + 1);
        faintFood << cell + " faint" + food;
    }
    const std::optional<Cell> apple = game.apple();
    const bool showsFood = apple && std::ranges::count(game.snake().cells(), *apple) == 0;
    return {withoutClock(engineState(game)),
            sortedWords(enginePieces(game)),
            sortedWords(numbers),
            sortedWords(faintFood),
            showsFood ? cellWords(*apple) + food : "",
            level.isPuzzle()
                ? QString(" %1/%2 · Moves %3").arg(game.score()).arg(level.goal()).arg(game.tick())
                : ""};
}

QStringList scratchStage(const QJsonObject& look) {
    static const QRegularExpression progress(R"( \d+/\d+ · Moves \d+)");
    return {withoutClock(scratchState(look)),
            sortedWords(scratchPieces(look)),
            sortedWords(look["numbers"].toVariant().toStringList()),
            sortedWords(look["faintFood"].toVariant().toStringList()),
            look["food"].toString(),
            progress.match(look["counters"].toString()).captured()};
}

/// Its par is 8: two moves to the first apple, and six more to the second.
Level puzzleAlongARow(Turning turning = Turning::OnlyWhenSteered) {
    return {.rules = {.edges = Edges::Wall, .turning = turning}, .apples = {{7, 6}, {13, 6}}};
}

Level steeredField() {
    return {.rules = {.goal = 1, .turning = Turning::OnlyWhenSteered, .firstApple = FirstApple::at({7, 6})}};
}

Level anyLevelForTwo() {
    return {.secondStart = Start{{9, 9}}};
}

/// One in each frame.
VmScript& pressEach(VmScript& script, const QString& keys) {
    for (const QChar key : keys)
        script.press(key);
    return script;
}

QStringList headsOfLooks(const VmRecord& record) {
    QStringList heads;
    for (const QJsonObject& look : record.looks)
        heads << headIn(look);
    return heads;
}

struct PuzzlePlay {
    Level level;
    std::string moves;
};

/// Each script's looks are the start, and then one after each move.
VmScript& lookAfterEachMove(VmScript& script, const PuzzlePlay& play) {
    script.recordPictures().press(" ").look();
    const bool isSteered = play.level.turning() == Turning::OnlyWhenSteered;
    if (play.level.rules.waitForKey && !isSteered)
        script.press(QString(letterOf(play.level.start.heading)));
    Game game(play.level, 1);
    for (const char move : play.moves) {
        game.play(move);
        script.play({isSteered ? letterOf(game.snake().heading()) : move}).look();
    }
    return script;
}

} // namespace

class ScratchPuzzlesTest : public QObject {
    Q_OBJECT
private slots:
    void everyTickOfAPuzzleMatchesTheEngine() {
        QList<PuzzlePlay> plays;
        Dice dice(1);
        while (plays.size() < 54) {
            const Level level = plays.size() % 2 == 0 ? randomPuzzle(dice, 6, 5) : randomPuzzle(dice, 14, 10);
            plays << PuzzlePlay{level, randomMoves(dice, level, 1, 40)};
        }
        // The last grass is covered, and the game goes on.
        Level full = levelOf({"....", "::::", "::::", "::::"}, {{3, 1}});
        full.apples = {{4, 1}, {2, 1}};
        plays << PuzzlePlay{full, ".DLLU"};
        // An apple under the tail is a crash. This one is among those of the mixed pack.
        const Level underTail{.start = {{3, 1}}, .apples = {{3, 2}, {2, 1}}};
        plays.insert(30, {underTail, "DLU"});
        QList<VmScript> scripts;
        for (const PuzzlePlay& play : plays) {
            // A pack with a level for two plays its puzzles by other scripts.
            const bool isMixed = scripts.size() / 20 == 1;
            VmScript script = VmScript::after(scripts, {play.level, isMixed ? anyLevelForTwo() : Level{}}, 1);
            scripts << lookAfterEachMove(script, play);
        }
        const QList<VmRecord> records = VmScript::playAll(scripts);

        QSet<QString> seen;
        for (qsizetype index = 0; index < plays.size(); ++index) {
            Game game(plays[index].level, 1);
            const VmRecord& record = records[index];
            QCOMPARE(scratchStage(record.looks[0]), engineStage(game));
            QCOMPARE(record.ticks.size(), std::ssize(plays[index].moves));
            for (const char move : plays[index].moves) {
                game.play(move);
                const QJsonObject& look = record.looks[game.tick()];
                QCOMPARE(scratchState(record.ticks[game.tick() - 1]), engineState(game));
                QCOMPARE(scratchStage(look), engineStage(game));
                QCOMPARE(look["card"].toString().startsWith("solved"), game.state() == GameState::Won);
                if (game.isPlaying() && look["food"] == "")
                    seen << "an apple under the snake";
            }
            if (game.state() == GameState::Won)
                seen << QString("won with turn %1").arg(static_cast<int>(game.level().turning()));
        }
        QCOMPARE(seen, (QSet<QString>{"an apple under the snake", "won with turn 0", "won with turn 1",
                                      "won with turn 2"}));
    }

    void theFixturesTicksMatch() {
        QList<QJsonObject> cases;
        QList<VmScript> scripts;
        for (const QByteArray& line : fixture("puzzles.jsonl").trimmed().split('\n')) {
            const QJsonObject puzzle = cases.emplace_back(QJsonDocument::fromJson(line).object());
            QList<Note> notes;
            Level level = readPackLevel(puzzle["level"], 0, notes);
            level.rules.turning = Turning::OnlyWhenSteered;
            VmScript script = scripts.isEmpty() ? VmScript({level}, 1) : VmScript::inLastProject({level}, 1);
            script.press(" ");
            for (const QJsonValue tick : puzzle["ticks"].toArray()) {
                if (tick["tick"] != 0)
                    script.press(tick["heading"].toString().left(1).toUpper());
            }
            scripts << script.look();
        }
        const QList<VmRecord> records = VmScript::playAll(scripts);

        QCOMPARE(cases.size(), 24);
        const auto wordsOf = [](const QJsonValue& cell) {
            return cell.isArray() ? cellWords({cell[0].toInt(), cell[1].toInt()}) : QString();
        };
        for (qsizetype index = 0; index < cases.size(); ++index) {
            const QJsonArray ticks = cases.at(index)["ticks"].toArray();
            QCOMPARE(records[index].ticks.size(), ticks.size() - 1);
            for (const QJsonObject& state : records[index].ticks) {
                const QJsonValue tick = ticks[state["tick"].toInt()];
                QStringList snake;
                for (const QJsonValue cell : tick["snake"].toArray())
                    snake << wordsOf(cell);
                QCOMPARE(state["snake"].toString(), snake.join(' '));
                QCOMPARE(state["apple"].toString(), wordsOf(tick["apple"]));
                QCOMPARE(state["score"].toInt(), tick["score"].toInt());
                QCOMPARE(state["crash"] != "", tick["state"] == "crashed");
            }
            const QJsonObject& end = records[index].looks[0];
            QCOMPARE(end["card"].toString().startsWith("solved"), ticks.last()["state"] == "won");
            QCOMPARE(end["counters"].toString().section("Par ", 1).toInt(), cases.at(index)["par"].toInt());
        }
    }

    void everyKeyOfASteeredGameMatchesTheEditor() {
        QList<SteeredGame> games;
        QList<VmScript> scripts;
        Dice dice(1);
        while (games.size() < 60) {
            const SteeredGame& game =
                games.emplace_back(randomSteeredGame(dice, games.size() % 2 == 0, 10, 8, 50));
            const bool isMixed = scripts.size() / 20 == 1;
            VmScript script = VmScript::after(scripts,
                                              isMixed ? std::vector<SharedLevel>{game.level, anyLevelForTwo()}
                                                      : std::vector<SharedLevel>{game.level},
                                              game.seed);
            script.recordPictures().press(" ");
            for (const char key : game.keys)
                script.press(QString(key == takeBackKey ? 'u' : key)).look();
            scripts << script;
        }
        const QList<VmRecord> records = VmScript::playAll(scripts);

        QSet<QString> takenBack;
        for (qsizetype index = 0; index < games.size(); ++index) {
            Game before(games[index].level, games[index].seed);
            for (int key = 0; key < std::ssize(games[index].keys); ++key) {
                const Game& game = games[index].games[key];
                const QJsonObject& look = records[index].looks[key];
                if (look["level no"] == 2) {
                    QVERIFY(game.state() == GameState::Won && !game.level().isPuzzle());
                    QCOMPARE(withoutClock(scratchState(records[index].ticks.last())),
                             withoutClock(engineState(game)));
                    break;
                }
                QCOMPARE(scratchStage(look), engineStage(game));
                QCOMPARE(look["card"] == "", game.isPlaying());
                QCOMPARE(look["apples"].toInt(), game.hasCrashed() ? 0 : game.score());
                if (game.tick() < before.tick()) {
                    takenBack << (before.hasCrashed()              ? "a crash"
                                  : game.score() == before.score() ? "a move"
                                  : game.level().isPuzzle()        ? "a placed apple"
                                                                   : "a random apple");
                }
                before = game;
            }
        }
        QCOMPARE(takenBack, (QSet<QString>{"a crash", "a move", "a placed apple", "a random apple"}));
    }

    void eachPressIsOneMove() {
        Level level = puzzleAlongARow();
        level.rules.waitForKey = true;
        VmScript script({level}, 1);
        script.press(" ").run(3000).press("p").look().press("L").look();
        for (int repeat = 0; repeat < 10; ++repeat)
            script.keyDown("R").run(33);
        script.keyDown("R").keyUp("R").run(100).look();
        script.press("URD").look().press("d").press("d").look();
        // The next key goes down before the last is up.
        script.keyDown("U").run(33).keyDown("R").run(33).keyUp("U").keyUp("R").run(33).look();
        script.press("\b").look();
        for (int repeat = 0; repeat < 10; ++repeat)
            script.keyDown("u").run(33);
        script.keyUp("u").run(3000).look();
        const VmRecord record = VmScript::playAll({script})[0];
        QCOMPARE(headsOfLooks(record),
                 (QStringList{"5,6", "5,6", "6,6", "7,6", "9,6", "10,5", "10,5", "9,5"}));
        QCOMPARE(wordsOfLooks(record, "card").join(""), "");
        QCOMPARE(wordsOfLooks(record, "hasBar").count("true"), record.looks.size());
    }

    void clicksSteerAndTakeBack() {
        Level level = puzzleAlongARow();
        level.grid.set({6, 6}, Tile::Wall);
        Level restarting = level;
        restarting.rules.onCrash = OnCrash::Restart;
        VmScript clicks({level}, 1);
        clicks.click("Card");
        for (const int button : {155, 121, 189, 223, 75, -100})
            clicks.clickBar(button).look();
        clicks.clickBar(223).clickBar(223).clickBar(223).look().clickCard(75, 33).look();
        clicks.clickBar(223).clickCard(-75, 33).look();
        VmScript frozen = VmScript::inLastProject({restarting}, 1);
        frozen.press(" ")
            .press("URD")
            .look()
            .press("p")
            .press("u")
            .run(2000)
            .look()
            .press("D")
            .run(1200)
            .look();
        const QList<VmRecord> records = VmScript::playAll({clicks, frozen});

        QCOMPARE(headsOfLooks(records[0]),
                 (QStringList{"5,5", "4,5", "4,6", "5,6", "4,6", "4,6", "5,6", "5,6", "5,6"}));
        QCOMPARE(wordsOfLooks(records[0], "card").mid(6), (QStringList{"crashed wall or back", "", ""}));
        VERIFY_CONTAINS(records[0].looks[7]["counters"].toString(), "Moves 4");
        VERIFY_CONTAINS(records[0].looks[8]["counters"].toString(), "Moves 0");
        QCOMPARE(wordsOfLooks(records[1], "card"), (QStringList{"frozen wall", "", ""}));
        QCOMPARE(headsOfLooks(records[1]), (QStringList{"6,5", "6,5", "5,6"}));
    }

    void aWinEarnsItsStars() {
        const QByteArray project = writeScratchProject({.levels = {puzzleAlongARow()}}, {}).bytes;
        VmScript script(project);
        for (const char* moves : {"RRRRRRRR", "RRURDRRRRR", "RRUURDDRRRRR", "RRUuURuuRRRRRR"})
            pressEach(script.press(" "), moves).look();
        script.press("u").press("\n").look();

        // Past its budget the Doctor has a win that is not proved shortest, or none.
        const Pack pack{.levels = {puzzleAlongARow()}};
        const auto wonWith = [&](const std::optional<Solution>& solution) {
            VmScript known(
                writeScratchProject(pack, {.solved = {{pack.levels[0].identity(), solution}}}).bytes);
            return pressEach(known.press(" "), "RRURDRRRRR").look();
        };
        const QList<VmRecord> records = VmScript::playAll(
            {script, wonWith(Solution{std::string(12, 'R'), false}), wonWith(std::nullopt)});

        QCOMPARE(wordsOfLooks(records[0], "card"),
                 (QStringList{"solved 3", "solved 2", "solved 1", "solved 3", "solved 3"}));
        QCOMPARE(records[0].looks[1]["bubble"].toString(), "Moves 10 · Par 8");
        QCOMPARE(records[0].looks[4]["counters"].toString(), "header Level 1 · Apples 2/2 · Moves 8 · Par 8");
        QCOMPARE(records[0].looks[4]["apples"].toInt(), 2);
        QCOMPARE(records[1].looks[0]["card"].toString(), "solved 3");
        QCOMPARE(records[1].looks[0]["bubble"].toString(), "Moves 10 · Best found 12");
        QCOMPARE(records[2].looks[0]["card"].toString(), "solved no par");
        QCOMPARE(records[2].looks[0]["bubble"].toString(), "Moves 10");
    }

    void aMoveEndsTheBanner() {
        VmScript script({puzzleAlongARow(), puzzleAlongARow()}, 1);
        pressEach(script.press(" "), "RRRRRRRR")
            .press("\n")
            .run(200)
            .press("R")
            .run(100)
            .look()
            .run(2000)
            .look();
        const VmRecord record = VmScript::playAll({script})[0];
        QCOMPARE(wordsOfLooks(record, "card"), (QStringList{"", ""}));
        QCOMPARE(wordsOfLooks(record, "counters"),
                 QStringList(2, "header Level 2 · Apples 0/2 · Moves 1 · Par 8"));
    }

    void aMixedPackPlaysThrough() {
        const Level ordinary{.rules = {.goal = 1, .firstApple = FirstApple::at({7, 6})}};
        // A level for two ignores the rule.
        Level forTwo = steeredField();
        forTwo.secondStart = Start{{9, 9}};
        VmScript script(
            {puzzleAlongARow(), ordinary, forTwo, steeredField(), puzzleAlongARow(Turning::NextTick)}, 1);
        pressEach(script.press(" "), "RRRRRRRR").look().press("\n").run(1100).look();
        script.play("..")
            .run(1100)
            .press("u")
            .look()
            .play("..")
            .run(100)
            .look()
            .clickCard(75, 33)
            .run(3000)
            .look();
        script.press("R").press("R").run(1100).play(".").press("u").look().play(".......").look();
        script.clickCard(75, 33).look().press(" ").look();
        const VmRecord record = VmScript::playAll({script})[0];

        QCOMPARE(wordsOfLooks(record, "card"),
                 (QStringList{"solved 3 or next", "", "", "round over 1 or next", "", "",
                              "solved 3 or finish", "finished", ""}));
        QCOMPARE(wordsOfLooks(record, "counters"),
                 (QStringList{"header Level 1 · Apples 2/2 · Moves 8 · Par 8",
                              "level no 2, score 0, goal 1, apples 2", "level no 3, Blue 0, goal 1, Orange 0",
                              "level no 3, Blue 1, goal 1, Orange 0", "level no 4, score 0, goal 1, apples 3",
                              "header Level 5 · Apples 0/2 · Moves 1 · Par 8",
                              "header Level 5 · Apples 2/2 · Moves 8 · Par 8",
                              "header Level 5 · Apples 2/2 · Moves 8 · Par 8",
                              "header Level 1 · Apples 0/2 · Moves 0 · Par 8"}));
        QCOMPARE(record.looks[7]["bubble"].toString(), "Apples eaten: 6");
        for (int look = 0; look < record.looks.size(); ++look) {
            QCOMPARE(record.looks[look]["hasBar"].toBool(), look == 4 || look == 8);
            QCOMPARE(record.looks[look]["numbers"].toArray().size(), look == 5 || look == 8 ? 2 : 0);
        }
    }

    void theLargestPuzzleKeepsItsNumbersAtEachTry() {
        Level level{.grid = Grid(96, 72),
                    .start = {{3, 1}},
                    .rules = {.edges = Edges::Wall, .turning = Turning::OnlyWhenSteered}};
        for (int index = 0; index < limits::placedApples; ++index)
            level.apples.push_back({std::min(4 + index, 96), 1 + std::max(index - 92, 0)});
        VmScript script({level}, 1);
        script.recordPictures().press(" ");
        for (int attempt = 0; attempt < 3; ++attempt)
            script.press("R").press("U").press(" ");
        pressEach(script.look(), QString(93, 'R')).look();
        const VmRecord record = VmScript::playAll({pressEach(script, "DDDDDD").look()})[0];

        Game game(level, 1);
        QCOMPARE(scratchStage(record.looks[0]), engineStage(game));
        QVERIFY(record.looks[0]["boardBottom"].toInt() >= -144);
        while (game.tick() < 93)
            game.step();
        QCOMPARE(scratchStage(record.looks[1]), engineStage(game));
        QCOMPARE(record.looks[2]["card"].toString(), "solved 3");
    }

    void aPuzzleThatWasPutInPlays() {
        const QByteArray ours = writeScratchProject({.levels = {steeredField()}}, {}).bytes;
        const QByteArray withPuzzle = putLevelIntoProject(ours, puzzleAlongARow()).bytes;
        VmScript puzzle(withPuzzle);
        VmScript plain(putLevelIntoProject(withPuzzle, Level{}).bytes);
        const QList<VmRecord> records = VmScript::playAll(
            {pressEach(puzzle.press(" "), "RRRRRRRR").look(), plain.press(" ").look().play(".")});
        QCOMPARE(records[0].looks[0]["bubble"].toString(), "Moves 8 · Par 8");
        QCOMPARE(records[1].looks[0]["counters"].toString(), "level no 1, score 0, goal 5, apples 0");
        QVERIFY(records[1].looks[0]["numbers"].toArray().isEmpty());
        QCOMPARE(records[1].ticks.size(), 1);
    }
};

const bool scratchPuzzlesTestKnown = registerTest<ScratchPuzzlesTest>(__FILE__);

} // namespace garden

#include "scratch_puzzles_test.moc"
