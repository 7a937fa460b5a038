#include "core/game/par.h"
#include "tests/outside/games/engine/python_games.h"

namespace garden {
namespace {

/// What python/puzzle_window.py expects. Its par is 3.
Level cornerPuzzle() {
    return {.name = "Mine",
            .grid = Grid::fromRows({"######", "#....#", "#....#", "#...:#", "######"}),
            .start = {{3, 2}, Heading::Right, 2},
            .rules = {.turning = Turning::OnlyWhenSteered},
            .apples = {{4, 2}, {4, 4}}};
}

} // namespace

class PythonPuzzlesTest : public QObject {
    Q_OBJECT
private slots:
    void theWindowsTakeOneMoveForEachPress() {
        const Pack pack{.title = "Puzzle test", .levels = {cornerPuzzle(), cornerPuzzle()}};
        for (const QString format : {"pygame", "turtle"}) {
            const QTemporaryDir folder;
            const OutsideRun run = runOnDisplay("puzzle_window.py", exportedGamePath(folder, format, pack));
            QVERIFY2(run.succeeded, format.toUtf8() + (run.out + run.err).right(900));
        }
    }

    void turtleKnowsHeldKeysOnEverySystem() {
        // Each event is a press (+) or a release (-), its key's code, and its time.
        const QByteArray script = R"(
import types
for sys.platform, events in [("win32", "+1@0 +1@500 +1@530 -1@560 +1@560 +2@600 +2@990"),
                             ("darwin", "+1@0 -1@500 +1@500 +1@530 -1@560 +1@600"),
                             ("linux", "+1@0 -1@500 +1@500 -1@530 +2@530 +1@531")]:
    held = HeldKeys()
    for word in events.split():
        event = types.SimpleNamespace(keycode=int(word[1]), time=int(word[3:]))
        if word[0] == "-":
            held.release(event)
        elif held.press(event):
            print(word, end=" ")
)";
        QCOMPARE(printedWithGame({.levels = {cornerPuzzle()}}, script),
                 "+1@0 +1@560 +2@600 +1@0 +1@600 +1@0 +2@530 +1@531");
    }

    void theStarsAreTheEngines() {
        QString wanted;
        for (int par = 1; par <= 20; ++par) {
            for (int moves = 1; moves <= 30; ++moves)
                wanted += QString::number(starsFor(moves, Par{par}));
        }
        const QByteArray script = R"(
play = Play()
for key in ("par", "best_found"):
    for play.level[key] in range(1, 21):
        for play.game.ticks in range(1, 31):
            assert len(play.stars()) == 3
            print(sum(play.stars()), end="")
    del play.level[key]
print(play.stars())
)";
        QCOMPARE(printedWithGame({.levels = {cornerPuzzle()}}, script), wanted + wanted + "[True]");
    }

    void eachScreenSaysWhatItWaitsFor() {
        const QByteArray script = R"(
play = Play()
for keys in ("go R", "U", "back D D"):
    for key in keys.split():
        play.press(key, 0)
    print(play.status().split("  ")[0], *play.message(), play.waiting_words(), *play.buttons(), sep="|")
play.level["best_found"] = play.level.pop("par")
print(play.moves_and_par())
del play.level["best_found"]
print(play.moves_and_par())
LEVELS.append(LEVELS[0])
for play.index in (0, 1):
    print(play.buttons()[1][1])
)";
        QCOMPARE(
            printedWithGame({.levels = {cornerPuzzle()}}, script).split('\n'),
            (QStringList{"Apples 1/2|||The snake moves only when you steer. Backspace takes a move back.",
                         "Apples 1/2|Hit a wall!|Backspace takes a move back. Space tries again.|",
                         "Apples 2/2|Solved!|Moves 3    Par 3||('go', 'Space: try again')",
                         "Moves 3    Best found 3", "Moves 3", "Enter: next level", "Enter: finish"}));
    }

    void aMoveEndsTheBannerAndAMistypedTurnIsNamed() {
        const QByteArray script = R"(
play = Play()
for key in "go R D D next R".split():
    play.press(key, 0)
print(play.index, play.screen, play.game.moves)
print(repr(play.problem({**play.level, "apples": []})))
print(play.problem({**play.level, "rules": {"turn": "only when steered"}}))
)";
        QCOMPARE(printedWithGame({.levels = {cornerPuzzle(), cornerPuzzle()}}, script).split('\n'),
                 (QStringList{"1 running 1", "''",
                              "Its \"turn\" must be one of these: next-tick, at-once, only-when-steered."}));
    }

    void aBrokenPuzzleIsNamed() {
        const QString notCells = "Its \"apples\" must be a list of 1 to 99 cells";
        const QString notMoves = "must be a whole number of moves";
        const QList<std::pair<QString, QString>> mistakes{
            {R"("apples": [[4, 2], [6, 3]])", "Number 2 is not on grass, at column 6, row 3."},
            {R"("apples": [[5, 4]])", "Number 1 is not on grass, at column 5, row 4."},
            {R"("apples": [[4, 2], [0, 3]])", "Number 2 is off the board, at column 0, row 3."},
            {R"("apples": [[4, 6]])", "Number 1 is off the board, at column 4, row 6."},
            {R"("apples": [[4, 2], [2, 3], (4, 2)])", "Numbers 1 and 3 are both at column 4, row 2."},
            {R"("apples": [[2, 2]])", "The first food is under the snake at column 2, row 2."},
            {R"("apples": [4, 2])", notCells},
            {R"("apples": 3)", notCells},
            {R"("apples": [[4, "2"]])", notCells},
            {R"("second_start": {"head": [4, 3]})", "A puzzle has only one snake."},
            {R"("par": "3")", "Its \"par\" " + notMoves},
            {R"("par": 0)", "Its \"par\" " + notMoves},
            {R"("best_found": None)", "Its \"best_found\" " + notMoves}};
        const QTemporaryDir folder;
        const std::array<std::pair<QString, SharedLevel>, 2> games{
            {{"turtle", walledGarden()}, {"pygame", duelTestPack().levels.front()}}};
        for (const auto& [format, first] : games) {
            const QString game = formatNamed(format)->write({.levels = {first, cornerPuzzle()}}, {}).bytes;
            for (const auto& [typed, reason] : mistakes) {
                // Of two keys that are the same, Python keeps the later.
                writeFile(folder.filePath("snake.py"),
                          QString(game).replace("\"par\": 3,", "\"par\": 3, " + typed + ',').toUtf8());
                const QByteArray start = "import runpy, sys\ngame = runpy.run_path(sys.argv[1])\n"
                                         "game.get('DuelPlay', game['Play'])()";
                const OutsideRun run = runOutside(systemPython, {"-", folder.filePath("snake.py")}, start);
                QVERIFY2(!run.succeeded && QString(run.err).startsWith("Level 2 cannot be played. " + reason),
                         typed.toUtf8() + run.err);
            }
        }
    }

    void aGameRefusesWhatItCannotPlayAndNeverHangs() {
        const QByteArray script = R"(
import signal
signal.alarm(60)
puzzle, field, for_two = LEVELS
for attempt in (lambda: Game({**puzzle, "apples": [[1, 1]]}, 1),
                lambda: Duel({**for_two, "apples": [[5, 5]]}, 1),
                lambda: Game({**puzzle, "rows": ["OO....", "...O..", "......", "......"], "apples": [[1, 4]]}, 1).step()):
    try:
        attempt()
    except ValueError as error:
        print(error)
for_two["rules"]["first_apple"] = "anywhere"
print(Game(field, 0).apple == Game(field, 1).apple, Duel(for_two, 0).apple == Duel(for_two, 1).apple)
)";
        const Pack pack{.levels = {cornerPuzzle(), walledGarden(), duelTestPack().levels.front()}};
        QCOMPARE(
            printedWithGame(pack, script).split('\n'),
            (QStringList{"Number 1 is not on grass, at column 1, row 1.",
                         "A puzzle has only one snake. Take away its \"second_start\" or its \"apples\".",
                         "The portal at [2, 1] leads round in a circle.", "True True"}));
    }
};

const bool pythonPuzzlesTestKnown = registerTest<PythonPuzzlesTest>(__FILE__);

} // namespace garden

#include "python_puzzles_test.moc"
